import type { Kysely } from 'kysely';

/** A later migration fills the table. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('hero_name_keys')
    .addColumn('name_key', 'text', (column) => column.notNull())
    .addColumn('holder', 'integer', (column) => column.notNull())
    .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('one_holder_a_name', ['name_key', 'holder'])
    .execute();
  await db.schema.createIndex('name_keys_by_hero').on('hero_name_keys').column('hero_id').execute();
}
