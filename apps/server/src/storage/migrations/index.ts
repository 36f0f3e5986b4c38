import type { Migration } from 'kysely';
import * as heroes from './0001-heroes.ts';

/** Run in the order of their names. Add to the end, and never edit one that a database has run. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-heroes': heroes,
};
