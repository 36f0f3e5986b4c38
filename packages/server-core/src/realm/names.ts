import { lookalikeKeys, looksLike, nameForGuest } from '../names/index.ts';
import { perObject } from '../per-object.ts';
import type { StoredHero } from '../storage/index.ts';
import type { EnginePlayer } from './player.ts';
import type { EngineRealm } from './realm.ts';

/** The keys of the name that a claim is shown under. With them, a join need not call `looksLike` for the whole room. */
const shown = perObject((_claim: StoredHero) => ({ keys: [] as string[] }));

export const isNameShown = ({ stored }: EnginePlayer): boolean => shown(stored).keys.length > 0;

/**
 * Shows a hero's name to the room, after a claim or a rename. A unique name is shown as it is. A guest gets a number if
 * their name could pass for a unique one, or for that of a guest who is here already. They keep it when that guest
 * leaves, so that no name moves from one player to another in the middle of a conversation.
 */
export function showName(realm: EngineRealm, player: EnginePlayer): void {
  const { stored, profile } = player;
  profile.name = stored.name = stored.guest ? freeGuestName(realm, player) : stored.name;
  shown(stored).keys = lookalikeKeys(stored.name);
  for (const other of namesakesOf(realm, player, stored.name)) if (other.stored.guest) showName(realm, other);
}

function freeGuestName(realm: EngineRealm, player: EnginePlayer): string {
  const { name: chosen, takenNames } = player.stored.guest!;
  for (let attempt = 0; ; attempt++) {
    const name = nameForGuest({ id: player.id, name: chosen }, attempt);
    const isTaken = takenNames.some((taken) => looksLike(name, taken));
    if (!isTaken && namesakesOf(realm, player, name).length === 0) return name;
  }
}

function namesakesOf({ players }: EngineRealm, player: EnginePlayer, name: string): EnginePlayer[] {
  const keys = lookalikeKeys(name);
  return [...players.values()].filter(
    (other) =>
      other !== player &&
      shown(other.stored).keys.some((key) => keys.includes(key)) &&
      looksLike(name, other.stored.name),
  );
}
