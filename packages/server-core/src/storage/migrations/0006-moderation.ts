import { randomBytes } from 'node:crypto';
import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const owner = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('heroes.id').onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('heroes').addColumn('playing_on', 'text').execute();
  // Postgres's integers are too small for a time, and its driver reads a bigint as text.
  await db.schema.alterTable('heroes').addColumn('seen_ms', 'double precision').execute();
  await db.schema.alterTable('heroes').addColumn('address_hash', 'text').execute();

  await db.schema
    .createTable('hero_sanctions')
    .addColumn('hero_id', 'text', owner)
    .addColumn('kind', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('ends_ms', 'double precision')
    .addColumn('address_hash', 'text')
    .addPrimaryKeyConstraint('one_sanction_a_kind', ['hero_id', 'kind'])
    .execute();
  await db.schema.createIndex('sanctions_by_address').on('hero_sanctions').column('address_hash').execute();

  await db.schema
    .createTable('hero_retired_keys')
    .addColumn('key_hash', 'text', (column) => column.notNull().primaryKey())
    .addColumn('hero_id', 'text', owner)
    .execute();

  await db.schema
    .createTable('tidewake_moderation')
    .addColumn('revision', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('address_salt', 'text', required)
    .execute();
  await sql`insert into tidewake_moderation values (0, ${randomBytes(16).toString('hex')})`.execute(db);
}
