import { z } from 'zod';
import { atLeast, fileText, positive } from '../bounds.ts';
import { combatRules } from '../combat/index.ts';
import { featureRules } from '../features.ts';
import { flatsRules } from '../flats/index.ts';
import { movementRules, vitalsRules } from '../hero/rules.ts';
import { islandRules } from '../island/index.ts';
import { tideRules } from '../tide/rules.ts';

/** The format of `world.json`: one section for each part of the game. */
export const worldFile = z.strictObject({
  $schema: fileText.optional(),
  island: islandRules,
  tide: tideRules,
  movement: movementRules,
  vitals: vitalsRules,
  combat: combatRules,
  flats: flatsRules,
  ...featureRules,
  view: z.strictObject({
    radius: atLeast(10).describe('A client is sent what lies within this distance of its hero'),
    slack: positive().describe('How much farther something must go to leave the view again'),
  }),
});

export type World = z.infer<typeof worldFile>;
