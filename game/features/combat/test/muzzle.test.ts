import { NO_WATER } from '@tidewake/schema';
import { FeatureFaults, createContract } from '@tidewake/schema/internal';
import { bindMap } from '@tidewake/sim';
import { NO_INPUT, createFeatureStep, stepHero } from '@tidewake/sim/internal';
import { LevelFile } from '@tidewake/tools/levels';
import { launchGame, serverSide, visit } from '@tidewake/tools/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { combat, strikeOf } from '../shared.ts';
import { heroLaunch } from '../shared/attack.ts';
import { Flight } from '../shared/flight.ts';

const THIN = 0.02;
/** A loop of one second, from one value to another and back. */
const swing = (from, to, tick) => from + (to - from) * (1 - Math.abs((tick % 30) / 15 - 1));

// A cell of thin sheets. Its east wall sweeps at 14 u/s, and its roof comes down to under the usual muzzle.
const level = new LevelFile();
level.boxes('cell', [
  { foot: [0, -THIN, 0], size: [20, THIN, 20] },
  { foot: [-4 - THIN / 2, 0, 0], size: [THIN, 4, 20] },
  ...[-1, 1].map((side) => ({ foot: [0, 0, side * (2 + THIN / 2)], size: [20, 4, THIN] })),
]);
for (const [name, foot, size, from, to] of [
  ['wall', [THIN / 2, 0, 0], [THIN, 4, 6], [4, 0, 0], [-3, 0, 0]],
  ['roof', [0, 0, 0], [12, THIN, 6], [0, 2, 0], [0, 0.6, 0]],
])
  level.animate(level.boxes(name, [{ foot, size }]).setTranslation(from), {
    at: { 0: from, 0.5: to, 1: from },
  });
const server = await launchGame({
  features: [combat],
  world: {
    island: { level: { file: 'level.glb' }, home: { x: -3.5, z: 0 } },
    movement: { height: 0.5, radius: 0.2, swingCooldownSeconds: 0.03 },
  },
  files: { 'level.glb': await level.toGlb() },
});

it('no shot starts or ends beyond a wall, floor or ceiling, whatever its hero is pressed against', async () => {
  const { world, island, switches } = serverSide(await visit(server.url)).realm;
  const featureStep = createFeatureStep(
    [combat],
    world,
    new FeatureFaults((message) => expect.fail(message)),
  );
  const { Motion } = createContract([combat]);
  const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((each) => each / 1000);
  const inputs = fc.record({
    moveX: between(-1, 1),
    moveZ: between(-1, 1),
    aimX: between(-1, 1),
    aimZ: between(-1, 1),
    aimPitch: fc.oneof(between(-2, 2), fc.constantFrom(0, Math.PI / 2, -Math.PI / 2)),
    jump: fc.boolean(),
    dash: fc.boolean(),
  });
  const projectiles = fc.record({
    speed: between(1, 1000),
    range: between(1, 30),
    radius: between(0.01, 5),
    gravity: between(0, 50),
  });
  const pressed = { wall: 0, roof: 0, side: 0 };

  fc.assert(
    fc.property(
      between(-3, 3),
      fc.array(inputs, { minLength: 6, maxLength: 6 }),
      projectiles,
      (x, held, rules) => {
        const motion = new Motion({ x });
        for (let tick = 1; tick <= 48; tick++) {
          const input = { ...NO_INPUT, ...held[(tick - 1) >> 3], attack: true };
          stepHero(motion, input, { world, island, waterLevel: NO_WATER, featureStep, tick, switches });
          if (motion.crushed) return;
          const [map, wall, roof] = [
            bindMap(island, { tick, switches }),
            swing(4, -3, tick),
            swing(2, 0.6, tick),
          ];
          const launch = heroLaunch(map, strikeOf(motion), rules);
          const flight = new Flight(launch, rules, map.still);
          const end = flight.pointAt(flight.timeOfMover(map, 0, Infinity) ?? flight.endSeconds);
          // A curve may stray this far from the straight pieces that it is tested in.
          for (const { at, stray } of [
            { at: launch, stray: 0 },
            { at: end, stray: 0.02 },
          ])
            if (!(at.x > -4 && at.x < wall && Math.abs(at.z) < 2 && at.y > -stray && at.y < roof + stray))
              throw new Error(`In tick ${tick}, a shot is at ${JSON.stringify(at)}`);
          if (wall - launch.x < 0.3) pressed.wall++;
          if (roof - launch.y < 0.1) pressed.roof++;
          if (Math.abs(launch.z) > 1.7) pressed.side++;
        }
      },
    ),
    { seed: 25, numRuns: 25 },
  );
  expect(Math.min(...Object.values(pressed))).toBeGreaterThan(50);
});
