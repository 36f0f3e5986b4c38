import type { Migrations, Transaction } from '@tidewake/server-core';
import { sql } from 'kysely';

/** A member who has not been seen for this long has left their group. It outlasts a reload and a restart. */
const LAPSE_MS = 15 * 60_000;

export interface Member {
  hero_id: string;
  group_key: string;
  name: string;
  /** Null once they have left the game. */
  map_id: string | null;
  seen_ms: number;
}

type GroupTables = { group_members: Member; group_lock: { id: number } };

export const migrations: Migrations = {
  async '0001-members'(db) {
    await db.schema
      .createTable('group_members')
      .addColumn('hero_id', 'text', (column) =>
        column.primaryKey().references('heroes.id').onDelete('cascade'),
      )
      .addColumn('group_key', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('map_id', 'text')
      .addColumn('seen_ms', 'double precision', (column) => column.notNull())
      .execute();
    await db.schema.createIndex('group_members_by_key').on('group_members').column('group_key').execute();
    await db.schema
      .createTable('group_lock')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .execute();
    await sql`insert into group_lock (id) values (1)`.execute(db);
  },
};

const tablesIn = (transaction: Transaction) => transaction.withTables<GroupTables>();

const members = (transaction: Transaction) =>
  tablesIn(transaction)
    .selectFrom('group_members')
    .selectAll()
    .where('seen_ms', '>', Date.now() - LAPSE_MS);

/** Call before changing who is in a group. Such changes, from every process, then commit one after another. */
export async function lockGroups(transaction: Transaction): Promise<void> {
  await tablesIn(transaction).updateTable('group_lock').set({ id: 1 }).execute();
  await tablesIn(transaction)
    .deleteFrom('group_members')
    .where('seen_ms', '<=', Date.now() - LAPSE_MS)
    .execute();
}

export const readMember = (transaction: Transaction, heroId: string): Promise<Member | undefined> =>
  members(transaction).where('hero_id', '=', heroId).executeTakeFirst();

export const readGroups = (transaction: Transaction, keys: readonly string[]): Promise<Member[]> =>
  members(transaction).where('group_key', 'in', keys).execute();

export async function writeMember(transaction: Transaction, member: Member): Promise<void> {
  await tablesIn(transaction)
    .insertInto('group_members')
    .values(member)
    .onConflict((conflict) => conflict.column('hero_id').doUpdateSet(member))
    .execute();
}

/** Says whether they are still a member. It needs no lock, since it brings back nobody who has lapsed. */
export async function markSeen(transaction: Transaction, seen: Omit<Member, 'group_key'>): Promise<boolean> {
  const { numUpdatedRows } = await tablesIn(transaction)
    .updateTable('group_members')
    .set(seen)
    .where('hero_id', '=', seen.hero_id)
    .where('seen_ms', '>', Date.now() - LAPSE_MS)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function deleteMember(transaction: Transaction, heroId: string): Promise<void> {
  await tablesIn(transaction).deleteFrom('group_members').where('hero_id', '=', heroId).execute();
}
