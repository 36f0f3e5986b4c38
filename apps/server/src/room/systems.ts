import { beacon } from '../beacon/beacon.ts';
import { chat } from '../chat/chat.ts';
import { combat } from '../combat/combat.ts';
import { commands } from '../commands/commands.ts';
import { crabs } from '../crabs/crabs.ts';
import { flats } from '../flats/flats.ts';
import { gear } from '../gear/gear.ts';
import { interest } from '../interest/interest.ts';
import { movement } from '../movement/movement.ts';
import { salvage } from '../salvage/salvage.ts';
import { tide } from '../tide/tide.ts';
import { vitals } from '../vitals/vitals.ts';
import type { CreateSystem } from './system.ts';

/** Everything that happens on an island, in the order in which it happens each tick. */
export const SYSTEMS: readonly CreateSystem[] = [
  commands,
  movement,
  flats,
  combat,
  crabs,
  vitals,
  tide,
  gear,
  salvage,
  beacon,
  chat,
  // Last, so that it sees where everything has ended up.
  interest,
];
