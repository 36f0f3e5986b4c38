import { boxFaces, trianglesOf } from '@tidewake/sim';
import { createMap, MapBuilder } from '@tidewake/sim/internal';
import { worldWith } from '@tidewake/tools/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { combat } from '../shared.ts';
import { swingTouches } from '../shared/arc.ts';
import { heroLaunch, targetHeight } from '../shared/attack.ts';
import { Flight } from '../shared/flight.ts';

const box = (foot, size) => boxFaces({ foot, size });
const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((each) => each / 100);

function mapOf(height, ...parts) {
  const island = { level: { file: 'level.glb' }, home: { x: -14, z: -14 } };
  const world = worldWith([combat], { island, movement: { height } });
  const triangles = trianglesOf([box([0, -1, 0], [36, 1, 36]), ...parts].flat());
  return createMap(new MapBuilder(world, { meshes: new Map([['level.glb', triangles]]) }).bake(), world);
}

it.each([
  ['a thin wall', 1.75, box([1, 0, 0], [0.05, 9, 30]), { from: 0, to: 0 }],
  ['a floor over the hero', 1.75, box([0, 1.8, 0], [20, 0.05, 20]), { from: 0, to: 1.85 }],
  ['a floor under the hero', 1.75, box([0, 1.8, 0], [20, 0.05, 20]), { from: 1.85, to: 0 }],
  [
    'a ceiling that is lower than the usual muzzle',
    0.5,
    box([0, 0.6, 0], [20, 0.05, 20]),
    { from: 0, to: 0.65 },
  ],
])('no swing or shot passes through %s', (_what, height, solid, floors) => {
  const [open, parted] = [mapOf(height), mapOf(height, solid)];
  const attacks = fc.record({ reach: between(1, 6), radius: between(0.1, 5), yaw: between(-1, 1) });
  const foes = fc.record({
    x: between(1.3, 3),
    z: between(-1, 1),
    radius: between(0.1, 3),
    tall: between(0.2, 6),
  });
  const landed = { swings: 0, shots: 0 };
  fc.assert(
    fc.property(between(-2, 0.6), attacks, foes, (x, { reach, radius, yaw }, foe) => {
      const [hero, position] = [
        { x, y: floors.from, z: 0 },
        { x: foe.x, y: floors.to, z: foe.z },
      ];
      const rules = { speed: 24, range: 18, radius, gravity: 0, colour: '#ffffff' };
      const target = { position, radius: foe.radius, height: targetHeight(foe.tall) };
      const swings = (map) => swingTouches(map, { reach, degrees: 100 }, hero, yaw, position, foe.radius);
      const shoots = (map) =>
        new Flight(heroLaunch(map, { ...hero, yaw, pitch: 0 }, rules), rules, map).timeOfHit(target, 0, 1) !==
        undefined;
      if (swings(open)) landed.swings++;
      if (shoots(open)) landed.shots++;
      return !swings(parted) && !shoots(parted);
    }),
    { seed: 19, numRuns: 200 },
  );
  expect(Math.min(landed.swings, landed.shots)).toBeGreaterThan(50);
});
