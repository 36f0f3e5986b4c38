import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('items')
    .addColumn('count', 'integer', (column) => column.check(sql`"count" > 0`))
    .execute();
  await db.schema
    .createTable('item_grants')
    .addColumn('uid', 'text', (column) => column.notNull().primaryKey())
    .execute();
}
