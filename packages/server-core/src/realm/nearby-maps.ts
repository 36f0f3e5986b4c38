import { MapSchema } from '@colyseus/schema';
import type { Entities } from './public-realm.ts';

/** A list that takes only maps of the replicated state. Anything else would break every player's view. */
export function nearbyMaps(): Entities[] {
  const maps: Entities[] = [];
  return Object.defineProperty(maps, 'push', {
    value(...added: Entities[]): number {
      if (!added.every((map) => map instanceof MapSchema))
        throw new TypeError("Only a view() map of the room's state can be shown to those near it");
      return Array.prototype.push.apply(maps, added);
    },
  });
}
