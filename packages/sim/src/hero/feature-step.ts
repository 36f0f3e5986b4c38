import { STEP_MS, type StepContext, type World } from '@tidewake/schema';
import { defaultOf, wireRoundings, type Feature, type FeatureFaults } from '@tidewake/schema/internal';
import { NO_SWITCHES } from '../movers/switches.ts';
import type { FeatureStep, Surroundings } from './footing.ts';
import { NO_INPUT } from './step-hero.ts';

/** The engine's 32-bit fields. The move rounds those that a `step` has set, but an `afterStep` comes later. */
const EXACT = ['x', 'y', 'z', 'yaw', 'riseSpeed', 'pushX', 'pushZ'] as const;

/** Joins the predicted rules of these features into those that `stepHero` calls. */
export function createFeatureStep(
  features: readonly Feature[],
  world: World,
  faults: FeatureFaults,
): FeatureStep {
  const noInput = { ...NO_INPUT };
  for (const { buttons, numbers } of features) {
    for (const button of buttons) Reflect.set(noInput, button, false);
    for (const [name, number] of Object.entries(numbers)) Reflect.set(noInput, name, defaultOf(number));
  }
  const all = features.map((feature) => ({
    feature,
    config: feature.configOf(world),
    roundings: wireRoundings(feature),
  }));
  const holders = all.filter(({ feature }) => feature.holdsStill);
  const rules = {
    step: all.filter(({ feature, roundings }) => feature.step || roundings.length > 0),
    afterStep: all.filter(({ feature }) => feature.afterStep),
  };

  const now = { tick: 0, switches: NO_SWITCHES };
  const switches = { isOn: (name: string) => now.switches.isOn(name, now.tick) };
  function contextOf(config: unknown, around: Surroundings): StepContext {
    const { island, waterLevel, tick = 0 } = around;
    now.tick = tick;
    now.switches = around.switches ?? NO_SWITCHES;
    return { config, keys: world, world, island, waterLevel, tick, nowMs: tick * STEP_MS, switches };
  }

  return {
    admit(motion, input, around) {
      if (input === NO_INPUT) return noInput;
      for (const { feature, config } of holders) {
        if (faults.run(feature.name, () => feature.holdsStill?.(motion, contextOf(config, around))))
          return { ...noInput, aimX: input.aimX, aimZ: input.aimZ, aimPitch: input.aimPitch };
      }
      return input;
    },
    run(motion, input, around, hook) {
      const fields = motion as unknown as Record<string, number | boolean>;
      let speedFactor = 1;
      for (const { feature, config, roundings } of rules[hook]) {
        const { x, y, z, yaw, aimPitch, riseSpeed, dashYaw, pushX, pushZ } = motion;
        try {
          const factor = feature[hook]?.(motion, input, contextOf(config, around))?.speedFactor ?? 1;
          if (!(factor >= 0 && factor < Infinity)) throw new RangeError(`A speedFactor cannot be ${factor}`);
          const angles = motion.yaw + motion.aimPitch + motion.dashYaw;
          const speeds = motion.riseSpeed + motion.pushX + motion.pushZ;
          if (!Number.isFinite(motion.x + motion.y + motion.z + angles + speeds)) {
            Object.assign(motion, { x, y, z, yaw, aimPitch, riseSpeed, dashYaw, pushX, pushZ });
            throw new RangeError('A step must leave the position, yaw and speed finite');
          }
          speedFactor *= factor;
        } catch (error) {
          faults.report(feature.name, error);
        }
        if (motion.aimPitch !== aimPitch) motion.aimPitch = Math.fround(motion.aimPitch);
        for (const { field, round } of roundings) {
          const value = fields[field] as number;
          const rounded = round(value);
          if (!Object.is(rounded, value)) fields[field] = rounded;
        }
      }
      if (hook === 'afterStep' && rules.afterStep.length > 0)
        for (const field of EXACT) motion[field] = Math.fround(motion[field]);
      return speedFactor;
    },
  };
}
