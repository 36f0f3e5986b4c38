import type { Migrations } from '@tidewake/server-core';
import { sql, type ColumnDefinitionBuilder, type Generated } from 'kysely';

export type BeaconTables = {
  /** Always exactly one row. */
  beacon: { id: number; round: number; progress: number };
  beacon_rewards: { hero_id: string; round: number; item: string; delivered: Generated<0 | 1> };
};

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const migrations: Migrations = {
  // A database from the first release has these tables already.
  async '0001-rounds'(db) {
    await db.schema
      .createTable('beacon')
      .ifNotExists()
      .addColumn('id', 'integer', (column) => column.primaryKey().check(sql`id = 1`))
      .addColumn('round', 'integer', required)
      .addColumn('progress', 'integer', required)
      .execute();
    await sql`insert into beacon (id, round, progress) values (1, 1, 0) on conflict do nothing`.execute(db);

    await db.schema
      .createTable('beacon_rewards')
      .ifNotExists()
      .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
      .addColumn('round', 'integer', required)
      .addColumn('item', 'text', required)
      .addColumn('delivered', 'integer', (column) => column.notNull().defaultTo(0))
      .addPrimaryKeyConstraint('one_reward_a_round', ['hero_id', 'round'])
      .execute();
  },

  async '0002-gifts'(db) {
    // A reward names its kind of item and not the copy, so a hero's copies are marked up to the number delivered.
    await sql`
    update items set gift = 1
    where (
      select count(*) from items earlier
      where earlier.hero_id = items.hero_id and earlier.item = items.item and earlier.position < items.position
    ) < (
      select count(*) from beacon_rewards reward
      where reward.hero_id = items.hero_id and reward.item = items.item and reward.delivered = 1
    )`.execute(db);
  },
};
