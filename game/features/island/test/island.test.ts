import type { Vec2 } from '@tidewake/schema';
import { createRandom, type GameMap } from '@tidewake/sim';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import { describe, expect, it } from 'vitest';
import { USUAL_SEA, island } from '../shared.ts';
import { MAPS, walkFromHome } from './maps.ts';

const { movement } = worldWith([]);
const sea = USUAL_SEA;
const buildMap = (keys: object) => mapWith([island], worldWith([island], { island: keys }));
const sceneryOf = (map: GameMap) => island.layoutOf(map)?.scenery ?? [];

describe.each(MAPS)('seed $seed, $size u across', async (keys) => {
  const map = await buildMap(keys);
  const canWalkTo = walkFromHome(map);
  const edge = map.size / 2;
  const isSafe = (point: Vec2) =>
    map.heightAt(point.x, point.z) > sea.highLevel &&
    map.isClear(point.x, point.z, movement.radius) &&
    canWalkTo(point);

  it('keeps home dry, with 4 u clear round home', () => {
    expect(map.ground.rangeAround(map.home.x, map.home.z, 4).lowest).toBeGreaterThan(sea.highLevel);
    expect(map.isClear(map.home.x, map.home.z, 4)).toBe(true);
  });

  it('deposits on dry, clear ground from which a hero can walk home', () => {
    const deposits = [];
    for (let x = -edge; x <= edge; x += edge / 20) {
      for (let z = -edge; z <= edge; z += edge / 20) deposits.push(map.nearestShore(x, z));
    }
    expect(deposits.filter((spot) => !isSafe(spot) || spot.y !== map.heightAt(spot.x, spot.z))).toEqual([]);
  });

  it('has open sea all round the edge', () => {
    let shallowest = -Infinity;
    for (let along = -edge; along <= edge; along++) {
      for (const across of [-edge, edge]) {
        shallowest = Math.max(shallowest, map.heightAt(along, across), map.heightAt(across, along));
      }
    }
    expect(sea.lowLevel - shallowest).toBeGreaterThan(sea.wadeDepth);
  });

  it('pushes a hero from inside any piece of scenery to clear ground that is not walled in', () => {
    const random = createRandom(keys.seed);
    // The wreck is hollow, and a hero may stand in its hold.
    const stuck = sceneryOf(map).filter((piece) => {
      if (piece.kind === 'wreck') return false;
      const hero = { x: piece.x + (random() - 0.5) * 0.2, z: piece.z + (random() - 0.5) * 0.2 };
      return !map.pushOut(hero, movement.radius) || !map.isClear(hero.x, hero.z, movement.radius);
    });
    expect(stuck).toEqual([]);
    const cutOff = map.ground
      .indicesWhere((index) => map.ground.yOf(index) > sea.highLevel)
      .map((index) => map.ground.pointOf(index))
      .filter((point) => map.isClear(point.x, point.z, movement.radius) && !canWalkTo(point));
    expect(cutOff).toEqual([]);
  });
});

describe('the island', async () => {
  const map = await buildMap({});

  it('is the same each time it is built, and another with another seed', async () => {
    const again = await buildMap({});
    expect(again.ground.heights).toEqual(map.ground.heights);
    expect(sceneryOf(again)).toEqual(sceneryOf(map));
    expect(sceneryOf(await buildMap({ seed: 8 }))).not.toEqual(sceneryOf(map));
  });

  it('keeps a hero on the map', () => {
    const hero = { x: 1e9, z: -100.2 };
    expect(map.pushOut(hero, 0.5)).toBe(true);
    expect(hero).toEqual({ x: 99.5, z: -99.5 });
    expect(map.isClear(101, 0, 0.5)).toBe(false);
    expect(map.isClear(Number.NaN, 0, 0.5)).toBe(false);
  });

  it('gives heights that lie on the triangles it hands to the renderer', () => {
    const { ground } = map;
    const random = createRandom(1);
    for (let run = 0; run < 500; run++) {
      const corners = ground.trianglesOf(Math.floor(random() * 200), Math.floor(random() * 200));
      const [a, b, c] = corners.slice(run % 2 ? 3 : 0).map((index) => ground.pointOf(index));
      const u = random();
      const v = random() * (1 - u);
      const on = (axis: 'x' | 'y' | 'z') => a![axis] * (1 - u - v) + b![axis] * u + c![axis] * v;
      expect(map.heightAt(on('x'), on('z'))).toBeCloseTo(on('y'), 9);
    }
  });

  it('has no scenery when that is turned off', async () => {
    expect(sceneryOf(await buildMap({ scenery: false }))).toEqual([]);
  });

  it('has its scenery make way for a prop', async () => {
    const { x, z } = sceneryOf(map).find((piece) => piece.kind === 'rock')!;
    const scenery = sceneryOf(
      await buildMap({ props: [{ file: 'a.glb', x, z, collider: { shape: 'round', radius: 1 } }] }),
    );
    expect(scenery.filter((piece) => Math.hypot(piece.x - x, piece.z - z) < 2)).toEqual([]);
  });

  it('lies in a still sea, or in none if the data says so', async () => {
    expect([map.water?.lowLevel, (await buildMap({ water: false })).water]).toEqual([0, undefined]);
  });
});
