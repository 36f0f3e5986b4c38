import { z } from 'zod';
import { atLeast, featureKeys, fileText, positive } from '../bounds.ts';
import { movementRules, vitalsRules } from './hero-rules.ts';
import { islandRules } from './island-rules.ts';

const viewRules = z.strictObject({
  radius: atLeast(10).default(40).describe('A client is sent what lies within this distance of its hero'),
  slack: positive().default(8).describe('How much farther something must go to leave the view again'),
});

export const ENGINE_SECTIONS = {
  island: islandRules,
  movement: movementRules,
  vitals: vitalsRules,
  view: viewRules,
};
export type EngineSection = keyof typeof ENGINE_SECTIONS;

/** The format of `world.json` in a game with no features. Each feature adds a section under its name. */
export const worldFile = z.strictObject({
  $schema: fileText.optional(),
  featureKeys,
  island: islandRules.prefault({}),
  movement: movementRules.prefault({}),
  vitals: vitalsRules.prefault({}),
  view: viewRules.prefault({}),
});

export type World = z.infer<typeof worldFile>;
