import { startParts } from '@tidewake/schema/internal';
import type { ServerPart } from '../parts/define-server.ts';
import type { EngineRealm } from '../realm/realm.ts';
import type { RunningSystem, EngineSystem } from '../realm/system.ts';
import { commands } from './commands.ts';
import { gear } from './gear.ts';
import { interest } from './interest/interest.ts';
import { movement } from './movement/movement.ts';
import { names } from './names.ts';
import { vitals } from './vitals.ts';
import { zones } from './zones.ts';

/** Starts everything that happens in a room, and lists it in the order in which it happens each tick. */
export function startSystems(realm: EngineRealm, parts: readonly ServerPart[]): RunningSystem[] {
  const engine = (...systems: ((realm: EngineRealm) => EngineSystem)[]) =>
    systems.map((create) => ({ running: create(realm) }));
  return [
    ...engine(names, commands, movement, gear),
    ...startParts<ServerPart, EngineSystem>(parts, realm.services.faults, (part, use) => {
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
