import { commands } from '../commands/commands.ts';
import { gear } from '../gear/gear.ts';
import { interest } from '../interest/interest.ts';
import { movement } from '../movement/movement.ts';
import { tide } from '../tide/tide.ts';
import { vitals } from '../vitals/vitals.ts';
import type { CreateSystem } from './system.ts';

/** Everything that happens on an island, in the order in which it happens each tick. */
export const SYSTEMS: readonly CreateSystem[] = [
  commands,
  movement,
  vitals,
  tide,
  gear,
  // Last, so that it sees where everything has ended up.
  interest,
];
