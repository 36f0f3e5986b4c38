import { createHash, randomInt } from 'node:crypto';
import { translatable } from '@tidewake/schema';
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
  translatable('That name is kept for those who run the game. Choose another.'),
);

const STAND_IN = 'Player';

/** Cuts the name to leave room for the suffix. What is left must be allowed too. */
function withSuffix(name: string, suffix: string): string {
  const cut = charactersOf(name.trim())
    .slice(0, MAX_NAME_LENGTH - suffix.length)
    .join('');
  return (chosenName.safeParse(cut).data ?? STAND_IN) + suffix;
}

/** Names to try, in order, for an account's hero. Its owner cannot be asked for another, so one has to fit. */
export function namesForAccount(accountName: string): string[] {
  const suffixes = ['', ' 2', ' 3', ' 4', ` ${randomInt(100, 1000)}`, ` ${randomInt(1e7, 1e8)}`];
  return suffixes.map((suffix) => withSuffix(accountName, suffix));
}

interface Named {
  id: string;
  name: string;
}

/**
 * A name to show a guest under: at attempt 0 their own, and then one such as "Ann #4821". The number comes from their
 * id, so it is the same at each visit, and they cannot choose it.
 */
export function nameForGuest({ id, name }: Named, attempt: number): string {
  if (attempt === 0) return name;
  const hash = createHash('sha256').update(`${id} ${attempt}`).digest().readUInt32BE();
  return withSuffix(name, ` #${1000 + (hash % 9000)}`);
}

/** The names that a guest is likely to be shown under. Their keys are stored, so a change needs a migration. */
export const namesForGuest = (guest: Named): string[] =>
  [0, 1, 2].map((attempt) => nameForGuest(guest, attempt));
