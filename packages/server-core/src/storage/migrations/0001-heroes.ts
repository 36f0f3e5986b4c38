import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const owner = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('heroes.id').onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('heroes')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('key_hash', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('folded_name', 'text', (column) => column.notNull().unique())
    .addColumn('body', 'text', required)
    .addColumn('place', 'text')
    .addColumn('epoch', 'integer', required)
    .addColumn('ticket', 'text')
    .addColumn('last_write', 'text')
    .execute();

  await db.schema
    .createTable('items')
    .addColumn('uid', 'text', (column) => column.notNull().primaryKey())
    .addColumn('hero_id', 'text', owner)
    .addColumn('item', 'text', required)
    .addColumn('slot', 'text')
    .addColumn('position', 'integer', required)
    .execute();
  await db.schema.createIndex('items_by_hero').on('items').column('hero_id').execute();
}
