import type { Migration } from 'kysely';
import * as heroes from './0001-heroes.ts';
import * as stays from './0002-stays.ts';
import * as gifts from './0003-gifts.ts';

/** Run in the order of their names. Add to the end, and never edit one that a database has run. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-heroes': heroes,
  '0002-stays': stays,
  '0003-gifts': gifts,
};
