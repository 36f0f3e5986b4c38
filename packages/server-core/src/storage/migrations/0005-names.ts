import type { Kysely } from 'kysely';
import { lookalikeKeys } from '../../names/index.ts';
import type { Tables } from '../tables.ts';

const ROWS_AT_ONCE = 1000;

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('hero_name_keys')
    .addColumn('name_key', 'text', (column) => column.notNull())
    .addColumn('holder', 'integer', (column) => column.notNull())
    .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('one_holder_a_name', ['name_key', 'holder'])
    .execute();
  await db.schema.createIndex('name_keys_by_hero').on('hero_name_keys').column('hero_id').execute();

  const typed = db.withTables<Pick<Tables, 'heroes' | 'hero_name_keys'>>();
  const heroes = await typed.selectFrom('heroes').select(['id', 'name']).execute();
  const holders = new Map<string, number>();
  const rows = heroes.flatMap(({ id, name }) =>
    lookalikeKeys(name).map((key) => {
      const holder = holders.get(key) ?? 0;
      holders.set(key, holder + 1);
      return { name_key: key, holder, hero_id: id };
    }),
  );
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await typed
      .insertInto('hero_name_keys')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}
