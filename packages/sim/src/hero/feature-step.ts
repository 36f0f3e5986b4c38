import { STEP_MS, type World } from '@tidewake/schema';
import { wireRoundings, type Feature, type FeatureFaults } from '@tidewake/schema/internal';
import { NO_SWITCHES } from '../movers/switches.ts';
import type { FeatureStep } from './footing.ts';
import { NO_INPUT } from './step-hero.ts';

/** The engine's 32-bit fields. The move rounds those that a `step` has set, but an `afterStep` comes later. */
const EXACT = ['x', 'y', 'z', 'yaw', 'riseSpeed', 'pushX', 'pushZ'] as const;

/** Joins the predicted rules of these features into the one that `stepHero` calls. */
export function createFeatureStep(
  features: readonly Feature[],
  world: World,
  faults: FeatureFaults,
): FeatureStep {
  const released = features.flatMap(({ buttons }) => buttons.map((button) => [button, false] as const));
  const noInput = { ...NO_INPUT, ...Object.fromEntries(released) };
  const rules = features
    .filter(({ step, afterStep, predicted }) => step || afterStep || Object.keys(predicted).length > 0)
    .map((feature) => ({ feature, config: feature.configOf(world), roundings: wireRoundings(feature) }));

  const afterRules = rules.filter(({ feature }) => feature.afterStep);
  const now = { tick: 0, switches: NO_SWITCHES };
  const switches = { isOn: (name: string) => now.switches.isOn(name, now.tick) };

  return (motion, wanted, around, hook = 'step') => {
    const { island: map, waterLevel, tick = 0 } = around;
    now.tick = tick;
    now.switches = around.switches ?? NO_SWITCHES;
    const nowMs = tick * STEP_MS;
    const input = wanted === NO_INPUT ? noInput : wanted;
    const fields = motion as unknown as Record<string, number | boolean>;
    let speedFactor = 1;
    for (const { feature, config, roundings } of hook === 'step' ? rules : afterRules) {
      const { x, y, z, yaw, riseSpeed, dashYaw, pushX, pushZ } = motion;
      try {
        const context = { config, keys: world, world, island: map, waterLevel, tick, nowMs, switches };
        const factor = feature[hook]?.(motion, input, context)?.speedFactor ?? 1;
        if (!(factor >= 0 && factor < Infinity)) throw new RangeError(`A speedFactor cannot be ${factor}`);
        const speeds = motion.riseSpeed + motion.pushX + motion.pushZ;
        if (!Number.isFinite(motion.x + motion.y + motion.z + motion.yaw + motion.dashYaw + speeds)) {
          Object.assign(motion, { x, y, z, yaw, riseSpeed, dashYaw, pushX, pushZ });
          throw new RangeError('A step must leave the position, yaw and speed finite');
        }
        speedFactor *= factor;
      } catch (error) {
        faults.report(feature.name, error);
      }
      for (const [field, round] of roundings) fields[field] = round(fields[field] as number);
    }
    if (hook === 'afterStep' && afterRules.length > 0)
      for (const field of EXACT) motion[field] = Math.fround(motion[field]);
    return speedFactor;
  };
}
