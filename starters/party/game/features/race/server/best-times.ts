import type { Migrations, Transaction } from '@tidewake/server-core';
import type { BestTime } from '../shared.ts';

const BOARD_ROWS = 5;

type Tables = { race_times: { hero_id: string; map: string; ms: number } };

export const migrations: Migrations = {
  '0001-race-times': async ({ schema }) => {
    await schema
      .createTable('race_times')
      .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
      .addColumn('map', 'text', (column) => column.notNull())
      .addColumn('ms', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('race_times_key', ['hero_id', 'map'])
      .execute();
    await schema.createIndex('race_times_by_ms').on('race_times').columns(['map', 'ms']).execute();
  },
};

/** Keeps a time if it is the hero's best on that map, and says whether it is. */
export async function saveTime(transaction: Transaction, heroId: string, map: string, ms: number) {
  const saved = await transaction
    .withTables<Tables>()
    .insertInto('race_times')
    .values({ hero_id: heroId, map, ms })
    .onConflict((row) => row.columns(['hero_id', 'map']).doUpdateSet({ ms }).where('race_times.ms', '>', ms))
    .returning('ms')
    .execute();
  return saved.length > 0;
}

/** Names come from the engine's table, so the board follows a change of name. */
export async function readBoard(transaction: Transaction, heroId: string, map: string): Promise<BestTime[]> {
  const times = transaction
    .withTables<Tables>()
    .selectFrom('race_times')
    .innerJoin('heroes', 'heroes.id', 'hero_id')
    .select(['hero_id as heroId', 'name', 'ms'])
    .where('map', '=', map);
  const top = await times.orderBy('ms').orderBy('hero_id').limit(BOARD_ROWS).execute();
  if (top.some((row) => row.heroId === heroId)) return top;
  return [...top, ...(await times.where('hero_id', '=', heroId).execute())];
}
