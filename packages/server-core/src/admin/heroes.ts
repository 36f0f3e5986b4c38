import { foldName } from '../names/index.ts';
import { StartupError } from '../startup-error.ts';
import type { Database, Tables } from '../storage/index.ts';

/** A hero in play is saved every 3 s. One who has not been for this long was on a process that has died. */
const PLAYING_FOR_MS = 10_000;

export type HeroRow = Tables['heroes'];

export const playingSinceMs = (): number => Date.now() - PLAYING_FOR_MS;
export const isPlaying = ({ playing_on, seen_ms }: HeroRow): boolean =>
  playing_on !== null && (seen_ms ?? 0) > playingSinceMs();

/** By name, in any case, or else by id. Never by a lookalike, which could be the very hero who is being imitated. */
export async function findHero(db: Database, nameOrId: string): Promise<HeroRow> {
  const heroes = db.selectFrom('heroes').selectAll();
  const hero =
    (await heroes.where('folded_name', '=', foldName(nameOrId.trim())).executeTakeFirst()) ??
    (await heroes.where('id', '=', nameOrId).executeTakeFirst());
  if (!hero) throw new StartupError(`No hero has the name or id ${JSON.stringify(nameOrId)}.`);
  return hero;
}
