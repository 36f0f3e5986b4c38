import { CameraRig, parseCameraConfig, type CameraSubject, type Viewport } from '@tidewake/camera-core';
import { Motion, STEP_SECONDS, type Vec3 } from '@tidewake/schema';
import { HeroInput } from '@tidewake/schema/internal';
import { footingAt, stepHero } from '@tidewake/sim/internal';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { island as islandFeature } from '../../../game/features/island/shared.ts';
import { FOOTPRINTS } from '../../../game/features/island/shared/pieces.ts';
import { Buttons } from '../../../packages/client-core/src/input/buttons.ts';
import { Pads } from '../../../packages/client-core/src/input/pads.ts';
import { cursorAim, emptyReading, type Reading } from '../../../packages/client-core/src/input/reading.ts';
import { Steering } from '../../../packages/client-core/src/input/steering.ts';
import { HeldIntent } from '../../../packages/netcode/src/prediction/intent.ts';
import { featuresInPlay } from '../../src/index.ts';

const demo = await featuresInPlay();
const world = worldWith(demo);
const island = await mapWith(demo);
const { scenery } = islandFeature.layoutOf(island)!;
const HERO_HEIGHT = 1.75;
const FULL_HD = { width: 1920, height: 1080 };

/** The client's own path from a reading to a view, with the hero stepped on the spot and no network between. */
function play(mode: 'follow' | 'chase', viewport: Viewport, from: Vec3, waterLevel: number) {
  const around = { world, island, waterLevel };
  const rig = new CameraRig({
    config: parseCameraConfig({ mode }).config,
    viewport,
    sweep: (start, end, radius) => island.sweep(start, end, radius, waterLevel),
    groundHeight: island.heightAt,
  });
  rig.setWaterLevel(waterLevel);
  const steering = new Steering(rig);
  const intent = new HeldIntent();
  const input = new HeroInput();
  const motion = Object.assign(new Motion(), from, { y: footingAt(around, from) });

  function step(reading: Partial<Reading>, held: readonly ('jump' | 'dash')[] = []): CameraSubject {
    const buttons = new Buttons();
    for (const action of held) buttons.press(action, action);
    intent.set(
      steering.step({
        reading: { ...emptyReading(), ...reading },
        buttons,
        hero: { yaw: motion.yaw, life: 'alive' },
        feel: { sensitivity: 1, invertY: false },
        dtSeconds: STEP_SECONDS,
      }),
    );
    intent.writeTo(input);
    const before = { x: motion.x, y: motion.y, z: motion.z };
    stepHero(motion, input, around);
    const { x, y, z, yaw, grounded } = motion;
    const speed = (axis: keyof Vec3) => (motion[axis] - before[axis]) / STEP_SECONDS;
    const velocity = { x: speed('x'), y: speed('y'), z: speed('z') };
    const hero = { position: { x, y, z }, velocity, yaw, aim: intent.aim, grounded };
    rig.update(hero, STEP_SECONDS);
    return hero;
  }
  return { rig, input, step };
}

/** What is wrong with the active view, judged without the island's own sweep. */
function faultOf(rig: CameraRig, { position: feet }: CameraSubject, waterLevel: number): string | undefined {
  const { view, viewport } = rig;
  const isFramed = (point: Vec3) => {
    const { x, y } = rig.worldToScreen(point);
    return Math.abs(x / viewport.width - 0.5) <= 0.45 && Math.abs(y / viewport.height - 0.5) <= 0.45;
  };
  if (JSON.stringify(view).includes('null')) return 'a number is not finite';
  if (view.kind === 'orthographic') {
    return isFramed(feet) && isFramed({ ...feet, y: feet.y + HERO_HEIGHT })
      ? undefined
      : 'the hero is out of frame';
  }

  const { eye, pivot, near, heroOpacity } = view;
  if (eye.y < Math.max(island.heightAt(eye.x, eye.z), waterLevel) + near)
    return 'the eye is under the surface';
  if (
    rocks.some(({ x, z, radius, top }) => Math.hypot(eye.x - x, eye.z - z) < radius + near && eye.y < top)
  ) {
    return 'the eye is inside a rock';
  }
  const onBody = { ...feet, y: Math.min(feet.y + HERO_HEIGHT, Math.max(feet.y, pivot.y)) };
  // An eye pushed right up to the hero is inside them, which is why they have faded away.
  return isFramed(onBody) || heroOpacity === 0 ? undefined : 'the hero is out of frame';
}

const rocks = scenery.flatMap(({ kind, x, y, z, scale }) => {
  const { halfX, halfZ, radius, height } = FOOTPRINTS[kind];
  return halfX === 0 && halfZ === 0 ? { x, z, radius: radius * scale, top: y + height * scale } : [];
});

it('in random play on the island, every view is finite, outside the world, and on the hero', () => {
  const push = fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10);
  const stick = fc.record({ x: push, y: push });
  const spell = fc.record({
    move: stick,
    look: stick.map(({ x, y }) => ({ x: x ** 3 * 150, y: y ** 3 * 40 })),
    orbiting: fc.boolean(),
    zoomNotches: fc.constantFrom(0, 0, 0, -1, 0.5),
    held: fc.subarray<'jump' | 'dash'>(['jump', 'dash']),
    steps: fc.integer({ min: 1, max: 30 }),
  });
  const starts = scenery
    .map(({ x, z, scale }) => ({ x: x + scale + 0.5, y: 0, z }))
    .filter(({ x, z }) => island.isClear(x, z, world.movement.radius));
  const setting = fc.record({
    from: fc.constantFrom(...starts),
    viewport: fc.constantFrom(FULL_HD, { width: 1080, height: 1920 }),
    waterLevel: fc.constantFrom(island.water!.lowLevel, island.water!.highLevel),
  });
  let blockedFrames = 0;

  const property = fc.property(
    setting,
    fc.array(spell, { minLength: 10, maxLength: 20 }),
    (where, spells) => {
      const { rig, step } = play('chase', where.viewport, where.from, where.waterLevel);
      for (const { steps, held, ...reading } of spells) {
        for (let count = 0; count < steps; count++) {
          const hero = step(reading, held);
          for (const mode of ['follow', 'rigid', 'chase'] as const) {
            rig.mode = mode;
            const fault = faultOf(rig, hero, where.waterLevel);
            if (fault) throw new Error(`In ${mode}, ${fault}: ${JSON.stringify({ hero, view: rig.view })}`);
          }
          if (rig.view.kind === 'perspective' && rig.view.heroOpacity < 1) blockedFrames++;
        }
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 150, endOnFailure: true });
  expect(blockedFrames, 'the play backed the camera into things').toBeGreaterThan(50);
});

it('gives the same camera path and the same input on the wire for the same aim by mouse and by stick', () => {
  const offsets = fc.array(
    fc.tuple(fc.integer({ min: -400, max: 400 }), fc.integer({ min: -400, max: 400 })),
    {
      minLength: 30,
    },
  );
  const property = fc.property(offsets, (pixels) => {
    const [mouse, pad] = [0, 1].map(() => play('follow', FULL_HD, island.home, 0));
    const pads = new Pads();
    for (const [right, down] of pixels) {
      const length = Math.hypot(right, down);
      const tilt = length === 0 ? 0 : (0.2 + 0.8 * Math.min(1, length / 270)) / length;
      pads.poll([{ index: 0, mapping: 'standard', buttons: [], axes: [0, 0, right * tilt, down * tilt] }]);
      mouse!.step({ move: { x: 0, y: 1 }, aim: cursorAim({ x: 960 + right, y: 540 + down }, FULL_HD) });
      pad!.step({ move: { x: 0, y: 1 }, aim: pads.right });

      expect(pad!.input.toJSON()).toEqual(mouse!.input.toJSON());
      expect(pad!.rig.view).toEqual(mouse!.rig.view);
      expect(mouse!.input.aimX).toBeCloseTo(right / Math.max(270, length), 6);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 20 });
});
