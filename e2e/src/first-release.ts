import { join } from 'node:path';
import { ROOT } from '@tidewake/tools/internal/servers';
import type { Connection } from '@tidewake/netcode';

/** Databases that the first release made. */
export const firstRelease = (kind: 'db' | 'sql'): string =>
  join(ROOT, `packages/server-core/test/storage/fixtures/0001-heroes.${kind}`);

/** What a player finds on joining as the first hero of those databases. */
export const ZOE = {
  identity: { name: 'Any', key: 'fixture-key-of-zoe' },
  finds: {
    name: 'Zoë 海',
    health: 62,
    worn: { chest: 'hauberk', rightRing: 'ruby-ring' },
    // The parrot is a gift that the beacon still owed.
    bag: ['straw-hat', 'parrot'],
    own: { salvage: { carried: 7, banked: 130 } },
    state: { beacon: { round: 3, progress: 41 } },
  },
};

export function findingsOf({ hero, bag, own, state }: Connection) {
  const { name, health, worn } = hero;
  return {
    name,
    health,
    worn,
    bag: bag.map(({ item }) => item),
    own: own.toJSON(),
    state: state.toJSON(),
  };
}
