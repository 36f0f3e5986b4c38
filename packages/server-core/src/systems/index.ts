import { startParts } from '@tidewake/schema/internal';
import type { ServerPart } from '../parts/define-server.ts';
import type { Realm } from '../realm/realm.ts';
import type { RunningSystem, System } from '../realm/system.ts';
import { commands } from './commands.ts';
import { gear } from './gear.ts';
import { interest } from './interest/interest.ts';
import { movement } from './movement/movement.ts';
import { vitals } from './vitals.ts';
import { zones } from './zones.ts';

/** Starts everything that happens on an island, and lists it in the order in which it happens each tick. */
export function startSystems(realm: Realm, parts: readonly ServerPart[]): RunningSystem[] {
  const engine = (...systems: ((realm: Realm) => System)[]) =>
    systems.map((create) => ({ running: create(realm) }));
  return [
    ...engine(commands, movement, gear),
    ...startParts<ServerPart, System>(parts, realm.services.faults, (part, use) => {
      const { feature } = part;
      return part.setup?.(realm, {
        config: feature.configOf(realm.world),
        state: feature.stateOf(realm.state),
        use,
      });
    }),
    // Last, so that they see every wound, and where everything has ended up.
    ...engine(zones, vitals, interest),
  ];
}
