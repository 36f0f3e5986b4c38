import type { Selectable } from 'kysely';
import { foldName, looksLike, namesForGuest } from '../names/index.ts';
import { StartupError } from '../startup-error.ts';
import { findGuestsNear } from '../storage/guest-names.ts';
import { findLookalikes, type Database, type Tables, type Transaction } from '../storage/index.ts';

/** A hero in play is saved every 3 s. One who has not been for this long was on a process that has died. */
const PLAYING_FOR_MS = 10_000;

/** Hundreds of guests may have one name. */
const MOST_LISTED = 50;

export type HeroRow = Selectable<Tables['heroes']>;

export const playingSinceMs = (): number => Date.now() - PLAYING_FOR_MS;
export const isPlaying = ({ playing_on, seen_ms }: Pick<HeroRow, 'playing_on' | 'seen_ms'>): boolean =>
  playing_on !== null && (seen_ms ?? 0) > playingSinceMs();

/**
 * By id, or else by name in any case. The id comes first because players choose names, and could hide behind one that
 * is an id. Never by a lookalike, which could be the very hero who is being imitated. A guest is also found by the
 * numbered name that players see.
 */
export async function findHero(db: Database, nameOrId: string): Promise<HeroRow> {
  const heroes = db.selectFrom('heroes').selectAll();
  const byId = await heroes.where('id', '=', nameOrId.trim()).executeTakeFirst();
  if (byId) return byId;

  const folded = foldName(nameOrId.trim());
  const named = [
    ...(await heroes.where('folded_name', '=', folded).execute()),
    ...(await findGuests(db, nameOrId, (name) => foldName(name) === folded)),
  ];
  if (named.length === 0) throw new StartupError(`No hero has the name or id ${JSON.stringify(nameOrId)}.`);
  if (named.length === 1) return named[0]!;
  throw new StartupError(
    [
      `${named.length} heroes have the name ${JSON.stringify(nameOrId)}. Give one of their ids instead:`,
      ...named.slice(0, MOST_LISTED).map(describeNamesake),
      ...(named.length > MOST_LISTED ? [`and ${named.length - MOST_LISTED} who played longer ago.`] : []),
    ].join('\n'),
  );
}

async function findGuests(db: Database, near: string, fits: (name: string) => boolean): Promise<HeroRow[]> {
  return (await findGuestsNear(db, near)).filter((guest) => namesForGuest(guest).some(fits));
}

function describeNamesake(hero: HeroRow): string {
  const where = isPlaying(hero) ? `playing in ${hero.playing_on}` : 'not playing';
  const who = hero.is_guest ? `a guest, shown if need be as ${namesForGuest(hero)[1]}` : 'not a guest';
  return `${hero.id}  ${where}, ${who}`;
}

/** Names the other heroes whom the operator may have meant by `nameOrId`, if there are any. */
export async function warnOfNamesakes(
  transaction: Transaction,
  nameOrId: string,
  found: HeroRow,
): Promise<string[]> {
  const guests = await findGuests(transaction, nameOrId, (name) => looksLike(nameOrId, name));
  const others = [...(await findLookalikes(transaction, nameOrId)), ...guests.map(({ id }) => id)]
    .filter((id) => id !== found.id)
    .slice(0, MOST_LISTED);
  if (others.length === 0) return [];
  return [
    `Check that you meant ${found.name}, whose id is ${found.id}. What you typed also looks like the name of the hero with id ${others.join(', and of ')}.`,
  ];
}
