import type { Kysely } from 'kysely';

/**
 * `folded_name` stays unique, and a guest has no name there. To drop the constraint, SQLite would have to rebuild the
 * table, which loses the columns, indexes and triggers that features have put on it.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('heroes')
    .addColumn('is_guest', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .alterTable('heroes')
    .addColumn('renames_ms', 'double precision', (column) => column.notNull().defaultTo(0))
    .execute();

  await db.schema
    .createTable('guest_name_keys')
    .addColumn('name_key', 'text', (column) => column.notNull())
    .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('guest_name_key_once', ['name_key', 'hero_id'])
    .execute();
  await db.schema.createIndex('name_keys_by_guest').on('guest_name_keys').column('hero_id').execute();
}
