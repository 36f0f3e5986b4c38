import type { Kysely } from 'kysely';
import * as heroes from './0001-heroes.ts';
import * as stays from './0002-stays.ts';
import * as gifts from './0003-gifts.ts';
import * as values from './0004-values.ts';
import * as names from './0005-names.ts';
import * as moderation from './0006-moderation.ts';
import * as lookalikes from './0007-lookalikes.ts';
import * as proxyHops from './0008-proxy-hops.ts';
import * as guests from './0009-guests.ts';
import * as stacks from './0010-stacks.ts';
import * as rooms from './0011-rooms.ts';

/** Each runs once in a database, in the order listed. Add to the end, and never edit one that a database has run. */
export type Migrations = Record<string, (db: Kysely<unknown>) => Promise<void>>;

/** Marks the engine's migrations, as a feature's name marks its own. No feature's name can have a capital first. */
export const ENGINE = 'Engine';

/** By the names that databases record. The first has no owner in its name, and cannot be renamed. */
export const ENGINE_MIGRATIONS: Migrations = {
  '0001-heroes': heroes.up,
  [`${ENGINE}/0002-stays`]: stays.up,
  [`${ENGINE}/0003-gifts`]: gifts.up,
  [`${ENGINE}/0004-values`]: values.up,
  [`${ENGINE}/0005-names`]: names.up,
  [`${ENGINE}/0006-moderation`]: moderation.up,
  [`${ENGINE}/0007-lookalikes`]: lookalikes.up,
  [`${ENGINE}/0008-proxy-hops`]: proxyHops.up,
  [`${ENGINE}/0009-guests`]: guests.up,
  [`${ENGINE}/0010-stacks`]: stacks.up,
  [`${ENGINE}/0011-rooms`]: rooms.up,
};
