import { HeightGrid, boxFaces, canSee, pointAbove, trianglesOf } from '@tidewake/sim';
import { MapBuilder, createMap } from '@tidewake/sim/internal';
import { worldWith } from '@tidewake/tools/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Flight } from '../shared/flight.ts';

const box = (foot, size) => boxFaces({ foot, size });

function build(rules, plan) {
  const world = worldWith([], { island: { home: { x: -20, z: 0 }, ...rules } });
  return createMap(new MapBuilder(world, plan).bake(), world);
}

function mapOf(...parts) {
  const triangles = trianglesOf([box([0, -1, 0], [60, 1, 60]), ...parts].flat());
  return build({ level: { file: 'level.glb' } }, { meshes: new Map([['level.glb', triangles]]) });
}

const ARROW = { speed: 24, range: 18, radius: 0.15, gravity: 0 };
const at = (x, y, z) => ({ x, y, z });
const standing = (x, y, z, radius = 0.55, height = 1.4) => ({ position: at(x, y, z), radius, height });
const eastFrom = (x, y, map, rules = {}) =>
  new Flight({ x, y, z: 0, yaw: 0, pitch: 0 }, { ...ARROW, ...rules }, map);
const hits = (flight: Flight, target) => flight.timeOfHit(target, 0, Infinity) !== undefined;

/** Half of these are round numbers, which put a wall exactly where two pieces of a flight meet. */
const between = (min, max) =>
  fc.oneof(
    fc.integer({ min: 0, max: 1e6 }).map((share) => min + ((max - min) * share) / 1e6),
    fc.integer({ min: Math.ceil(4 * min), max: Math.floor(4 * max) }).map((quarters) => quarters / 4),
  );
const anyRules = fc.record({
  speed: fc.oneof(between(1, 40), between(1, 1000)),
  range: between(1, 30),
  radius: fc.oneof(between(0.01, 0.3), between(0.01, 5)),
  gravity: fc.oneof(fc.constant(0), between(0, 30), between(0, 1000)),
});
const RUNS = { seed: 19, numRuns: 400 };

const sheet = (...corners) => [corners];
const withColliders = (...colliders) => {
  const map = mapOf();
  for (const each of colliders)
    map.colliders.add({ x: 0, y: 0, z: 0, yaw: 0, radius: 0, floats: false, ...each });
  return map;
};
const OPEN = mapOf();

/** Each stands across the map at x = 0, with its thickness. */
const WALLS = [
  ['a sheet', 0, mapOf(sheet([0, -9, -90], [0, -9, 90], [0, 90, 90], [0, 90, -90]))],
  ...[0.05, 0.3].flatMap((thick) => [
    [`a mesh of ${thick} u`, thick, mapOf(box([0, -9, 0], [thick, 99, 180]))],
    [`a collider of ${thick} u`, thick, withColliders({ halfX: thick / 2, halfZ: 90, height: 90 })],
  ]),
];
/** Each lies over the map, with its top at y = 2. */
const CEILINGS = [
  ['a sheet', mapOf(sheet([-90, 2, -90], [-90, 2, 90], [90, 2, 90], [90, 2, -90]))],
  ['a mesh', mapOf(box([0, 1.9, 0], [180, 0.1, 180]))],
  ['a collider', withColliders({ halfX: 90, halfZ: 90, y: 1.9, height: 0.1, floats: true })],
];

describe.each(WALLS)('a wall that is %s', (_what, thick, map) => {
  const leaning = thick / 2 + 0.35;

  it('shields one who leans on it from an arrow, which hits one in front of it', () => {
    const arrow = eastFrom(-6, 0.9, map);
    expect([leaning, -leaning].map((x) => hits(arrow, standing(x, 0, 0)))).toEqual([false, true]);
  });

  it('lets no shot hit anything on its other side', () => {
    const launches = fc.record({
      x: between(-6, -0.1 - thick / 2),
      y: between(0.2, 3),
      z: between(-1, 1),
      yaw: between(-1.5, 1.5),
      pitch: between(-0.5, 1),
    });
    const targets = fc.tuple(between(thick / 2 + 0.1, 1.5), between(0, 1), between(-2, 2), between(0.1, 3));
    let hitsWithNoWall = 0;
    fc.assert(
      fc.property(launches, anyRules, targets, (launch, rules, place) => {
        if (hits(new Flight(launch, rules, OPEN), standing(...place))) hitsWithNoWall++;
        return !hits(new Flight(launch, rules, map), standing(...place));
      }),
      RUNS,
    );
    expect(hitsWithNoWall).toBeGreaterThan(RUNS.numRuns / 4);
  });
});

describe.each(CEILINGS)('a ceiling that is %s', (_what, map) => {
  it('parts the floors for every shot, up or down, however tall the shooter and the target', () => {
    const sizes = fc.record({ muzzle: between(0.3, 6), radius: between(0.1, 3), height: between(0.5, 6) });
    fc.assert(
      fc.property(
        fc.boolean(),
        between(0, 6),
        between(-1.5, 1.5),
        anyRules,
        sizes,
        (up, x, pitch, rules, size) => {
          const [from, to] = [at(0, up ? 0 : 2, 0), standing(x, up ? 2 : 0, 0, size.radius, size.height)];
          const launch = { ...pointAbove(map, from, size.muzzle), yaw: 0, pitch };
          return (
            !hits(new Flight(launch, rules, map), to) &&
            !canSee(map, from, size.muzzle, to.position, size.height)
          );
        },
      ),
      RUNS,
    );
  });

  it('lets one who is taller than it see and shoot along their own floor', () => {
    const muzzle = pointAbove(map, at(0, 0, 0), 3);
    expect(muzzle.y).toBeCloseTo(1.9, 0);
    expect(canSee(map, at(0, 0, 0), 3, at(6, 0, 0), 0.9)).toBe(true);
    expect(hits(eastFrom(0, muzzle.y, map), standing(6, 0, 0, 0.35, 3))).toBe(true);
  });
});

it('hits in the open as soon as the two radii meet, however the time is cut up', () => {
  fc.assert(
    fc.property(anyRules, between(0.1, 3), between(0.01, 0.25), (rules, radius, stepSeconds) => {
      const flight = eastFrom(0, 0.9, OPEN, { ...rules, range: 20, gravity: 0 });
      let seconds;
      for (let from = 0; seconds === undefined && from < 20; from += stepSeconds)
        seconds = flight.timeOfHit(standing(12, 0, 0, radius), from, from + stepSeconds);
      expect(flight.pointAt(seconds).x).toBeCloseTo(12 - radius - rules.radius, 5);
    }),
    { ...RUNS, numRuns: 100 },
  );
});

it('hits one who hides behind a corner once it has passed the corner', () => {
  const map = mapOf(box([0, 0, 3.3], [0.1, 3, 6]));
  const fireball = eastFrom(-6, 0.9, map, { radius: 2 });
  // The line from the target's middle past the wall's end at (-0.05, 0.3) meets the flight at x = -0.26.
  const { x } = fireball.pointAt(fireball.timeOfHit(standing(0.5, 0, 1.1), 0, Infinity));
  expect(x).toBeGreaterThan(-0.27);
  expect(x).toBeLessThan(0.1);
});

it.each([
  ['a mesh', mapOf(box([0, 0, 0], [1, 3, 8]))],
  ['a collider', withColliders({ halfX: 0.5, halfZ: 4, height: 3 })],
])('hits nobody on either side when it sets off inside %s', (_what, map) => {
  const shot = eastFrom(0, 0.9, map, { radius: 2 });
  expect([0.9, -0.9].map((x) => hits(shot, standing(x, 0, 0)))).toEqual([false, false]);
});

it('stops at a ridge of terrain that is only a little higher than it flies', () => {
  const map = build({ size: 64 }, { terrain: HeightGrid.from(64, (x) => (x === 0 ? 1.1 : 0)) });
  for (let x = -6; x < -5; x += 0.1) expect(hits(eastFrom(x, 0.9, map), standing(1.2, 0, 0))).toBe(false);
});

it('ends under a map that it has fallen off', () =>
  // The level's lowest point is at -1, and nothing falls more than 8 u under that: 0.14 s from a height of 0.9.
  expect(eastFrom(40, 0.9, OPEN, { speed: 1, range: 200, gravity: 1000 }).endSeconds).toBeCloseTo(0.15, 1));
