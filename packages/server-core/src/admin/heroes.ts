import type { Selectable } from 'kysely';
import { foldName } from '../names/index.ts';
import { StartupError } from '../startup-error.ts';
import { findLookalikes, type Database, type Tables, type Transaction } from '../storage/index.ts';

/** A hero in play is saved every 3 s. One who has not been for this long was on a process that has died. */
const PLAYING_FOR_MS = 10_000;

export type HeroRow = Selectable<Tables['heroes']>;

export const playingSinceMs = (): number => Date.now() - PLAYING_FOR_MS;
export const isPlaying = ({ playing_on, seen_ms }: Pick<HeroRow, 'playing_on' | 'seen_ms'>): boolean =>
  playing_on !== null && (seen_ms ?? 0) > playingSinceMs();

/**
 * By id, or else by name in any case. The id comes first because players choose names, and could hide behind one that
 * is an id. Never by a lookalike, which could be the very hero who is being imitated.
 */
export async function findHero(db: Database, nameOrId: string): Promise<HeroRow> {
  const heroes = db.selectFrom('heroes').selectAll();
  const hero =
    (await heroes.where('id', '=', nameOrId.trim()).executeTakeFirst()) ??
    (await heroes.where('folded_name', '=', foldName(nameOrId.trim())).executeTakeFirst());
  if (!hero) throw new StartupError(`No hero has the name or id ${JSON.stringify(nameOrId)}.`);
  return hero;
}

/** Names the other heroes whom the operator may have meant by `nameOrId`, if there are any. */
export async function warnOfNamesakes(
  transaction: Transaction,
  nameOrId: string,
  found: HeroRow,
): Promise<string[]> {
  const others = (await findLookalikes(transaction, nameOrId)).filter((id) => id !== found.id);
  if (others.length === 0) return [];
  return [
    `Check that you meant ${found.name}, whose id is ${found.id}. What you typed also looks like the name of the hero with id ${others.join(', and of ')}.`,
  ];
}
