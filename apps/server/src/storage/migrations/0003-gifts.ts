import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('items')
    .addColumn('gift', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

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
}
