import type { World } from '@tidewake/schema';
import { wireRoundings, type Feature, type FeatureFaults } from '@tidewake/schema/internal';
import type { FeatureStep } from './footing.ts';
import { NO_INPUT } from './step-hero.ts';

/** Joins the predicted rules of these features into the one that `stepHero` calls. */
export function createFeatureStep(
  features: readonly Feature[],
  world: World,
  faults: FeatureFaults,
): FeatureStep {
  const released = features.flatMap(({ buttons }) => buttons.map((button) => [button, false] as const));
  const noInput = { ...NO_INPUT, ...Object.fromEntries(released) };
  const rules = features
    .filter(({ step, predicted }) => step || Object.keys(predicted).length > 0)
    .map((feature) => ({ feature, config: feature.configOf(world), roundings: wireRoundings(feature) }));

  return (motion, wanted, { island: map, waterLevel }) => {
    const input = wanted === NO_INPUT ? noInput : wanted;
    const fields = motion as unknown as Record<string, number | boolean>;
    let speedFactor = 1;
    for (const { feature, config, roundings } of rules) {
      const { x, y, z, yaw, riseSpeed, dashYaw } = motion;
      try {
        const factor =
          feature.step?.(motion, input, { config, keys: world, world, island: map, waterLevel })
            ?.speedFactor ?? 1;
        if (!(factor >= 0 && factor < Infinity)) throw new RangeError(`A speedFactor cannot be ${factor}`);
        if (
          !Number.isFinite(motion.x + motion.y + motion.z + motion.yaw + motion.riseSpeed + motion.dashYaw)
        ) {
          Object.assign(motion, { x, y, z, yaw, riseSpeed, dashYaw });
          throw new RangeError('A step must leave the position, yaw and speed finite');
        }
        speedFactor *= factor;
      } catch (error) {
        faults.report(feature.name, error);
      }
      for (const [field, round] of roundings) fields[field] = round(fields[field] as number);
    }
    return speedFactor;
  };
}
