import { randomInt } from 'node:crypto';
import { MAX_NAME_LENGTH, charactersOf, newHeroName } from '@tidewake/schema/internal';
import { lookalikeKeys } from './lookalikes.ts';

/** These would pass for the game's own voice, or its staff. Only `tidewake admin rename` gives them out. */
const RESERVED = ['Admin', 'Administrator', 'Moderator', 'Mod', 'Server', 'System', 'Staff', 'Support'];
const RESERVED_KEYS = new Set(RESERVED.flatMap(lookalikeKeys));

/** Signs that are written for letters, as in `4dm!n`. */
const LEET: Record<string, string> = { 4: 'a', '@': 'a', 3: 'e', '!': 'i', 5: 's', $: 's', 7: 't' };

/** Stricter than the rule between two players, since few real names come near these. */
function isReserved(name: string): boolean {
  const spellings = [name, name.replace(/\P{L}+$/u, ''), name.replace(/^\P{L}+|\P{L}+$/gu, '')];
  return spellings
    .flatMap((spelling) => [spelling, Array.from(spelling, (sign) => LEET[sign] ?? sign).join('')])
    .flatMap(lookalikeKeys)
    .some((key) => RESERVED_KEYS.has(key.replace(/[\p{P}\p{S}\p{M}]/gu, '')));
}

/** A name that a player may choose for a new hero. */
export const chosenName = newHeroName.refine(
  (name) => !isReserved(name),
  'That name is kept for those who run the game. Choose another.',
);

const STAND_IN = 'Player';

/** Names to try, in order, for an account's hero. Its owner cannot be asked for another, so one has to fit. */
export function namesForAccount(accountName: string): string[] {
  const cut = (suffix: string) =>
    charactersOf(accountName.trim())
      .slice(0, MAX_NAME_LENGTH - suffix.length)
      .join('')
      .trim();
  const isUsable = chosenName.safeParse(cut('')).success;
  const suffixes = ['', ' 2', ' 3', ' 4', ` ${randomInt(100, 1000)}`, ` ${randomInt(1e7, 1e8)}`];
  return suffixes.map((suffix) => (isUsable ? cut(suffix).normalize() : STAND_IN) + suffix);
}
