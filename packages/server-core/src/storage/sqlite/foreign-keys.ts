import { SqliteQueryCompiler, sql, type Kysely } from 'kysely';

/** The rows of one table whose parent, by one of its foreign keys, is missing. */
interface Orphans {
  child: string;
  parent: string;
  key: number;
  count: number;
}

const DELETE_FROM = /\bdelete\s+from\s+["`]?([^\s"`;]+)/gi;

async function findOrphans(db: Kysely<unknown>): Promise<Orphans[]> {
  const { rows } = await sql<Orphans>`
    select "table" as child, parent, fkid as "key", count(*) as "count"
    from pragma_foreign_key_check group by 1, 2, 3`.execute(db);
  return rows;
}

/**
 * Runs a migration while foreign keys are off, as they must be to rebuild a table: with them on, dropping the old table
 * deletes its children. What they would have done for a `delete` is done at the end, and any other new orphan is refused.
 */
export async function keepForeignKeys(
  db: Kysely<unknown>,
  migration: (db: Kysely<unknown>) => Promise<void>,
): Promise<void> {
  // The sqlite3 shell leaves foreign keys off, so an operator may have made some.
  const earlier = await findOrphans(db);
  const deletedFrom = new Set<string>();
  await migration(
    db.withPlugin({
      transformQuery({ node, queryId }) {
        const query = new SqliteQueryCompiler().compileQuery(node, queryId).sql;
        for (const [, table] of query.matchAll(DELETE_FROM)) deletedFrom.add(table!.toLowerCase());
        return node;
      },
      transformResult: ({ result }) => Promise.resolve(result),
    }),
  );

  let orphans = await findOrphans(db);
  while (await followDeletes(db, orphans, deletedFrom)) orphans = await findOrphans(db);

  for (const { child, parent } of orphans) {
    const countIn = (found: Orphans[]) =>
      found.reduce((sum, each) => sum + (each.child === child && each.parent === parent ? each.count : 0), 0);
    if (countIn(orphans) > countIn(earlier))
      throw new Error(`rows of "${child}" would be left without their row in "${parent}"`);
  }
}

/** Carries out `on delete` one level down, and adds to `deletedFrom`. Says whether it changed anything. */
async function followDeletes(
  db: Kysely<unknown>,
  orphans: readonly Orphans[],
  deletedFrom: Set<string>,
): Promise<boolean> {
  let hasChanged = false;
  for (const { child, parent, key } of orphans) {
    if (!deletedFrom.has(parent.toLowerCase())) continue;
    const { rows: columns } = await sql<{ from: string; on_delete: string }>`
      select "from", on_delete from pragma_foreign_key_list(${child}) where id = ${key}`.execute(db);
    const isOrphan = sql`rowid in (select rowid from pragma_foreign_key_check(${child}) where fkid = ${key})`;
    const action = columns[0]?.on_delete;
    if (action === 'CASCADE') {
      await sql`delete from ${sql.id(child)} where ${isOrphan}`.execute(db);
      deletedFrom.add(child.toLowerCase());
    } else if (action === 'SET NULL') {
      const cleared = sql.join(columns.map(({ from }) => sql`${sql.id(from)} = null`));
      await sql`update ${sql.id(child)} set ${cleared} where ${isOrphan}`.execute(db);
    } else continue;
    hasChanged = true;
  }
  return hasChanged;
}
