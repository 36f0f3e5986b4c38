import type { Migrations } from '@tidewake/server-core';
import type { Generated } from 'kysely';

export type SalvageTables = {
  salvage: { hero_id: string; carried: Generated<number>; banked: Generated<number> };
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
};
