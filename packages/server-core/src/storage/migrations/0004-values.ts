import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('hero_values')
    .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
    .addColumn('feature', 'text', (column) => column.notNull())
    .addColumn('value', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_value_a_feature', ['hero_id', 'feature'])
    .execute();
}
