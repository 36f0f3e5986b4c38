import type { LightRules } from '@tidewake/schema/internal';
import type { SceneSun } from '../art/index.ts';
import { hexOf } from './hex-colour.ts';

/** The picture has no exposure to turn down, so a stronger sun would burn pale floors white. */
const STRONGEST = 1.5;
/** A sun that is weaker than this does not show beside the light from all sides. */
const FAINTEST = 0.02;

/**
 * A map's light, with the level's sun in place of the defaults. Blender's default strength, 1, is daylight.
 * @param stated the keys that the data has under `light`, which win
 */
export function withLevelSun(
  light: LightRules,
  stated: readonly string[],
  { strength, colour, direction }: SceneSun,
): LightRules {
  const ofLevel = { sun: Math.min(STRONGEST, strength), sunColour: hexOf(colour), sunDirection: direction };
  return {
    ...light,
    ...Object.fromEntries(Object.entries(ofLevel).filter(([key]) => !stated.includes(key))),
  };
}

/** Whether a sun that is on is too weak to show. */
export const isSunTooFaint = (strength: number): boolean => strength > 0 && strength < FAINTEST;
