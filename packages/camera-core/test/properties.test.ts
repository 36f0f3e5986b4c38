import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAMERA_MODES, type CameraMode, type Vec3 } from '../src/index.ts';
import { distance, hero, placeOf, rigWith, SEEDED, vec } from './play.ts';

describe.each(CAMERA_MODES)('the path of the %s camera', (mode) => {
  const CHECKPOINTS = 30;
  const way = fc.record({
    angle: fc.double({ min: -Math.PI, max: Math.PI, noNaN: true }),
    aim: fc.constantFrom(0, 1),
  });
  /** How each tenth of a second is cut into frames, from 10 to 240 Hz, evenly or not. */
  const cuts = fc.array(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 8 }), {
    minLength: 1,
    maxLength: 5,
  });
  const evenly = (frames: number) => [Array.from({ length: frames }, () => 1)];
  const rates = fc.oneof(cuts, fc.constantFrom(1, 3, 14, 24).map(evenly));

  it('is within 0.02 u of the 60 Hz path when the hero starts and stops on a frame, on a hill too', () => {
    const property = fc.property(way, rates, fc.constantFrom(0, 0.4, -0.4), (run, frames, climb) => {
      expect(drift({ ...run, climb, startSeconds: 0.2 }, frames)).toBeLessThanOrEqual(0.02);
    });
    fc.assert(property, SEEDED);
  });

  it('is within 0.05 u when they do so mid-frame', () => {
    const property = fc.property(way, rates, fc.integer({ min: 201, max: 299 }), (run, frames, startMs) => {
      expect(drift({ ...run, climb: 0, startSeconds: startMs / 1000 }, frames)).toBeLessThanOrEqual(0.05);
    });
    fc.assert(property, SEEDED);
  });

  function drift(run: Run, frames: number[][]): number {
    const reference = path(mode, run, evenly(6), CHECKPOINTS);
    return Math.max(
      ...path(mode, run, frames, CHECKPOINTS).map((at, index) => distance(at, reference[index]!)),
    );
  }
});

type Run = { angle: number; aim: number; climb: number; startSeconds: number };

/** Where the camera is after each tenth of a second, as a hero waits, runs for 1.5 s and stops. */
function path(
  mode: CameraMode,
  { angle, aim, climb, startSeconds }: Run,
  cuts: number[][],
  tenths: number,
): Vec3[] {
  const rig = rigWith({ mode });
  const along = (length: number) => vec(Math.cos(angle) * length, climb * length, Math.sin(angle) * length);
  const heroAt = (seconds: number) => {
    const ran = seconds - startSeconds;
    const speed = ran > 1e-9 && ran < 1.5 + 1e-9 ? 6 : 0;
    const position = along(6 * Math.min(1.5, Math.max(0, ran)));
    return hero({ position, velocity: along(speed), aim: { x: aim, z: 0 } });
  };
  let seconds = 0;
  rig.update(heroAt(0), 0);
  return Array.from({ length: tenths }, (_, tenth) => {
    const weights = cuts[tenth % cuts.length]!;
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const weight of weights) {
      const dt = (0.1 * weight) / total;
      seconds += dt;
      rig.update(heroAt(seconds), dt);
    }
    return placeOf(rig);
  });
}

it('stays finite under any config that loads and any numbers at all', () => {
  const any = fc.oneof(
    fc.double(),
    fc.integer({ min: -500, max: 500 }).map((tenths) => tenths / 10),
  );
  const mostlyUsable = fc.oneof(
    { weight: 30, arbitrary: fc.double({ min: -1e6, max: 1e6, noNaN: true }) },
    { weight: 1, arbitrary: any },
  );
  const positive = fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true });
  const point = fc.record({ x: mostlyUsable, y: mostlyUsable, z: mostlyUsable });
  const file = fc.record({
    followSmoothTime: positive,
    chase: fc.record({
      translationStiffness: positive,
      rotationStiffness: positive,
      adjustmentSpeed: positive,
    }),
  });
  const step = fc.record({
    subject: fc.record({
      position: point,
      velocity: point,
      aim: point,
      yaw: mostlyUsable,
      grounded: fc.boolean(),
    }),
    numbers: fc.tuple(any, any, any, any),
    snaps: fc.nat(9).map((roll) => roll === 0),
  });

  const property = fc.property(file, fc.array(step, { minLength: 10, maxLength: 30 }), (config, steps) => {
    let share = 1;
    const rig = rigWith(config, { sweep: () => share, groundHeight: () => share });
    for (const { subject, numbers, snaps } of steps) {
      const [dt, dx, dy] = numbers;
      share = numbers[3];
      rig.orbit(dx, dy);
      rig.adjust(dx, dy, dt);
      if (snaps) rig.snap(subject);
      rig.update(subject, dt);
      for (const mode of CAMERA_MODES) {
        rig.mode = mode;
        // JSON writes NaN and Infinity as null.
        expect(JSON.stringify(rig.view)).not.toContain('null');
      }
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
