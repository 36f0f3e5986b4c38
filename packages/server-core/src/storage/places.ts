import { sql } from 'kysely';
import { z } from 'zod';
import type { PlayState } from './play-state.ts';
import type { Transaction } from './tables.ts';

export const savedPlace = z.object({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  yaw: z.number(),
  health: z.number(),
  /** The id of the map. Left out, it is the first. */
  map: z.string().optional(),
  /** For a rider: their mover, and their place in its frame. Another room has it somewhere else. */
  ride: z
    .object({
      name: z.string(),
      index: z.int(),
      x: z.number(),
      y: z.number(),
      z: z.number(),
      yaw: z.number(),
    })
    .optional(),
});

/** What changes too often to be committed each time: where a hero stands, and in what health. */
export type SavedPlace = z.infer<typeof savedPlace>;

export interface PlaceSave {
  hero: { id: string; epoch: number };
  place: SavedPlace;
  playState?: PlayState;
}

export function parsePlace(json: string | null): SavedPlace | undefined {
  return json === null ? undefined : savedPlace.safeParse(JSON.parse(json)).data;
}

/** Saves any number of heroes in one statement, and returns the saves that it refused for an old epoch. */
export async function writePlaces(
  transaction: Transaction,
  saves: readonly PlaceSave[],
): Promise<PlaceSave[]> {
  const values = saves.map(
    ({ hero, place: at, playState }) =>
      sql`(${hero.id}, cast(${hero.epoch} as integer), ${JSON.stringify(at)}, ${JSON.stringify(playState ?? null)}, ${sql.lit(playState?.ended ?? false)})`,
  );
  const { rows } = await sql<{ id: string; epoch: number }>`
    with saves (hero_id, hero_epoch, hero_place, hero_stay, has_left) as (values ${sql.join(values)})
    update heroes set place = hero_place, stay = hero_stay, seen_ms = ${Date.now()},
      playing_on = case when has_left then null else playing_on end
    from saves where id = hero_id and epoch = hero_epoch
    returning id, epoch`.execute(transaction);

  const savedEpochs = new Map(rows.map(({ id, epoch }) => [id, epoch]));
  return saves.filter(({ hero }) => savedEpochs.get(hero.id) !== hero.epoch);
}
