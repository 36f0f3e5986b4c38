import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('tidewake_rooms')
    .addColumn('room_key', 'text', (column) => column.notNull().primaryKey())
    .addColumn('kind', 'text')
    .addColumn('is_private', 'integer', (column) => column.notNull())
    .addColumn('room_id', 'text')
    .addColumn('process_id', 'text')
    .addColumn('seen_ms', 'double precision', (column) => column.notNull())
    .execute();
  await db.schema.alterTable('heroes').addColumn('last_room_code', 'text').execute();
}
