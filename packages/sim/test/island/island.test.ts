import type { Vec2 } from '@tidewake/schema';
import { describe, expect, it } from 'vitest';
import { createIsland, createRandom, type Island } from '../../src/island/index.ts';
import { worldWith } from './worlds.ts';

const { tide, movement } = worldWith();
const distance = (a: Vec2, b: Vec2) => Math.hypot(a.x - b.x, a.z - b.z);

/** Everywhere a hero gets to from home in half-unit steps without being out of their depth at low water. */
function walkFromHome(island: Island): (point: Vec2) => boolean {
  const side = island.size * 2 + 1;
  const keyOf = ({ x, z }: Vec2) => Math.round(z * 2 + island.size) * side + Math.round(x * 2 + island.size);
  const seen = new Uint8Array(side * side);
  const queue: Vec2[] = [{ x: Math.round(island.home.x), z: Math.round(island.home.z) }];
  const visit = (x: number, z: number) => {
    if (seen[keyOf({ x, z })] || !island.isClear(x, z, movement.radius)) return;
    if (tide.lowLevel - island.heightAt(x, z) > tide.sweepDepth) return;
    seen[keyOf({ x, z })] = 1;
    queue.push({ x, z });
  };
  for (const { x, z } of queue) {
    visit(x + 0.5, z);
    visit(x - 0.5, z);
    visit(x, z + 0.5);
    visit(x, z - 0.5);
  }
  return (point) => seen[keyOf(point)] === 1;
}

const shipped = worldWith().island;
const maps = [
  { seed: shipped.seed, size: shipped.size },
  ...Array.from({ length: 20 }, (_, index) => ({ seed: (index - 5) * 104_729, size: 200 })),
  { seed: 1, size: 64 },
  { seed: 2, size: 120 },
  { seed: 3, size: 320 },
];

describe.each(maps)('seed $seed, $size u across', (map) => {
  const island = createIsland(worldWith(map));
  const canWalkTo = walkFromHome(island);
  const edge = island.size / 2;
  const isSafe = (point: Vec2) =>
    island.heightAt(point.x, point.z) > tide.highLevel &&
    island.isClear(point.x, point.z, movement.radius) &&
    canWalkTo(point);

  it('keeps home and the beacon dry, with 4 u clear round home', () => {
    expect(island.ground.rangeAround(island.home.x, island.home.z, 4).lowest).toBeGreaterThan(tide.highLevel);
    expect(island.isClear(island.home.x, island.home.z, 4)).toBe(true);
    expect(island.beaconSite.y).toBeGreaterThan(tide.highLevel);
  });

  it('deposits on dry, clear ground from which a hero can walk home', () => {
    const deposits = [];
    for (let x = -edge; x <= edge; x += edge / 20) {
      for (let z = -edge; z <= edge; z += edge / 20) deposits.push(island.nearestShore(x, z));
    }
    expect(deposits.filter((spot) => !isSafe(spot) || spot.y !== island.heightAt(spot.x, spot.z))).toEqual(
      [],
    );
  });

  it('has wide flats that can be reached on foot, bare at low water and over the sweep depth at high', () => {
    expect(island.flats.length).toBeGreaterThan(0.15 * island.size ** 2);
    const isFlat = (y: number) => y > tide.lowLevel && tide.highLevel - y > tide.sweepDepth;
    expect(island.flats.filter((spot) => !canWalkTo(spot) || !isFlat(spot.y))).toEqual([]);
  });

  it('has open sea all round the edge', () => {
    let shallowest = -Infinity;
    for (let along = -edge; along <= edge; along++) {
      for (const across of [-edge, edge]) {
        shallowest = Math.max(shallowest, island.heightAt(along, across), island.heightAt(across, along));
      }
    }
    expect(tide.lowLevel - shallowest).toBeGreaterThan(tide.sweepDepth);
  });

  it('pushes a hero from inside any piece of scenery to clear ground that is not walled in', () => {
    const random = createRandom(map.seed);
    const stuck = island.scenery.filter((piece) => {
      const hero = { x: piece.x + (random() - 0.5) * 0.2, z: piece.z + (random() - 0.5) * 0.2 };
      return !island.pushOut(hero, movement.radius) || !island.isClear(hero.x, hero.z, movement.radius);
    });
    expect(stuck).toEqual([]);
    const cutOff = island.ground
      .indicesWhere((index) => island.ground.yOf(index) > tide.highLevel)
      .map((index) => island.ground.pointOf(index))
      .filter((point) => island.isClear(point.x, point.z, movement.radius) && !canWalkTo(point));
    expect(cutOff).toEqual([]);
  });

  if (map.size !== 200) return;

  it('puts camp 7 to 12 seconds from the flats, and strands a wreck on them', () => {
    const nearest = island.flats.reduce(
      (least, spot) => Math.min(least, distance(spot, island.home)),
      Infinity,
    );
    expect(nearest / movement.runSpeed).toBeGreaterThan(7);
    expect(nearest / movement.runSpeed).toBeLessThan(12);
    expect(island.scenery.find((piece) => piece.kind === 'wreck')?.y).toBeLessThan(tide.highLevel - 1);
  });
});

describe('the island', () => {
  const island = createIsland(worldWith());

  it('is the same each time it is built, and another with another seed', () => {
    const again = createIsland(worldWith());
    expect(again.ground.heights).toEqual(island.ground.heights);
    expect(again.scenery).toEqual(island.scenery);
    expect(createIsland(worldWith({ seed: shipped.seed + 1 })).scenery).not.toEqual(island.scenery);
  });

  it('keeps a hero on the map', () => {
    const hero = { x: 1e9, z: -100.2 };
    expect(island.pushOut(hero, 0.5)).toBe(true);
    expect(hero).toEqual({ x: 99.5, z: -99.5 });
    expect(island.isClear(101, 0, 0.5)).toBe(false);
    expect(island.isClear(Number.NaN, 0, 0.5)).toBe(false);
  });

  it('deposits at the near waterline, not inland or across the island', () => {
    for (const spot of island.flats.filter((_, index) => index % 200 === 0)) {
      const shore = island.nearestShore(spot.x, spot.z);
      expect(distance(shore, spot)).toBeLessThan(distance(island.home, spot) - 25);
      expect(shore.y).toBeLessThan(tide.highLevel + 1);
    }
  });

  it('rates flats as more remote the farther they are from the shore', () => {
    const byRemoteness = island.flats.toSorted((a, b) => a.remoteness - b.remoteness);
    const fromShore = (spot: Vec2) => distance(spot, island.nearestShore(spot.x, spot.z));
    expect(byRemoteness.at(-1)!.remoteness).toBe(1);
    expect(fromShore(byRemoteness.at(-1)!)).toBeGreaterThan(4 * fromShore(byRemoteness[0]!));
  });

  it('gives heights that lie on the triangles it hands to the renderer', () => {
    const { ground } = island;
    const random = createRandom(1);
    for (let run = 0; run < 500; run++) {
      const corners = ground.trianglesOf(Math.floor(random() * 200), Math.floor(random() * 200));
      const [a, b, c] = corners.slice(run % 2 ? 3 : 0).map((index) => ground.pointOf(index));
      const u = random();
      const v = random() * (1 - u);
      const on = (axis: 'x' | 'y' | 'z') => a![axis] * (1 - u - v) + b![axis] * u + c![axis] * v;
      expect(island.heightAt(on('x'), on('z'))).toBeCloseTo(on('y'), 9);
    }
  });

  it('follows the tide levels in the data', () => {
    const world = worldWith();
    const raised = createIsland({ ...world, tide: { ...tide, lowLevel: 10, highLevel: 15 } });
    expect(raised.home.y).toBeGreaterThan(15);
    expect(raised.flats.length).toBeGreaterThan(5000);
  });

  it("leaves only the beacon's plinth when scenery is off", () => {
    expect(createIsland(worldWith({ scenery: false })).scenery.map((piece) => piece.kind)).toEqual([
      'plinth',
    ]);
  });
});
