import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const counter = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);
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

  await db.schema
    .createTable('salvage')
    .addColumn('hero_id', 'text', (column) => owner(column).primaryKey())
    .addColumn('carried', 'integer', counter)
    .addColumn('banked', 'integer', counter)
    .execute();

  await db.schema
    .createTable('beacon')
    .addColumn('id', 'integer', (column) => column.primaryKey().check(sql`id = 1`))
    .addColumn('round', 'integer', required)
    .addColumn('progress', 'integer', required)
    .execute();
  await sql`insert into beacon (id, round, progress) values (1, 1, 0)`.execute(db);

  await db.schema
    .createTable('beacon_rewards')
    .addColumn('hero_id', 'text', owner)
    .addColumn('round', 'integer', required)
    .addColumn('item', 'text', required)
    .addColumn('delivered', 'integer', counter)
    .addPrimaryKeyConstraint('one_reward_a_round', ['hero_id', 'round'])
    .execute();
}
