import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('heroes').addColumn('stay', 'text').execute();

  await db.schema
    .createTable('receipts')
    .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('result', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_receipt_a_write', ['hero_id', 'id'])
    .execute();
}
