import type { Migrations } from '@tidewake/server-core';
import type { Generated } from 'kysely';

export type SalvageTables = {
  salvage: { hero_id: string; carried: Generated<number>; banked: Generated<number> };
  /** When each hero last took from each loot marker, in milliseconds since 1970. */
  salvage_looted: { hero_id: string; marker: string; taken_ms: number };
};

export const migrations: Migrations = {
  // A database from the first release has this table already.
  '0001-purses': (db) =>
    db.schema
      .createTable('salvage')
      .ifNotExists()
      .addColumn('hero_id', 'text', (column) =>
        column.notNull().references('heroes.id').onDelete('cascade').primaryKey(),
      )
      .addColumn('carried', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('banked', 'integer', (column) => column.notNull().defaultTo(0))
      .execute(),
  '0002-looted': (db) =>
    db.schema
      .createTable('salvage_looted')
      .addColumn('hero_id', 'text', (column) => column.notNull().references('heroes.id').onDelete('cascade'))
      .addColumn('marker', 'text', (column) => column.notNull())
      .addColumn('taken_ms', 'double precision', (column) => column.notNull())
      .addPrimaryKeyConstraint('salvage_looted_key', ['hero_id', 'marker'])
      .execute(),
};
