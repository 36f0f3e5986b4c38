import type { Kysely } from 'kysely';
import { lookalikeKeys } from '../../names/index.ts';
import type { Tables } from '../tables.ts';

const ROWS_AT_ONCE = 1000;

/** Makes every name's keys afresh. Heroes whose names look alike all keep them, and share those keys. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const typed = db.withTables<Pick<Tables, 'heroes' | 'hero_name_keys'>>();
  await typed.deleteFrom('hero_name_keys').execute();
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
