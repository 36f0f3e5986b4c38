import type { AdminOrder } from '../cli/index.ts';
import { reasonOf } from '../observe/index.ts';
import { StartupError } from '../startup-error.ts';
import { openBesideServer, type Database, type Transaction } from '../storage/index.ts';
import { findHero, warnOfNamesakes, type HeroRow } from './heroes.ts';
import { rename, replaceCode } from './identity.ts';
import { listPlayers, listSanctions } from './lists.ts';
import { impose, lift } from './sanction.ts';

/**
 * `tidewake admin`. It speaks to the database alone, where each server's `Moderator` finds what it has written, so it
 * needs no port and reaches any number of processes. Returns what to print, or throws StartupError.
 */
export async function runAdmin(order: AdminOrder, database: string): Promise<string> {
  const db = await openBesideServer(database);
  try {
    return await carryOut(db, order);
  } catch (error) {
    throw error instanceof StartupError
      ? error
      : new StartupError(`The database failed: ${reasonOf(error)}.`);
  } finally {
    await db.destroy();
  }
}

function carryOut(db: Database, { action, operands, terms, asJson }: AdminOrder): Promise<string> {
  const [name = '', newName = ''] = operands;
  const change = (work: (transaction: Transaction, hero: HeroRow) => Promise<string>) =>
    db.transaction().execute(async (transaction) => {
      // First, since it also makes two operators take turns.
      await transaction
        .updateTable('tidewake_moderation')
        .set((column) => ({ revision: column('revision', '+', 1) }))
        .execute();
      const hero = await findHero(transaction, name);
      const warnings = await warnOfNamesakes(transaction, name, hero);
      return [...warnings, await work(transaction, hero)].join('\n');
    });

  const actions: Record<typeof action, () => Promise<string>> = {
    players: () => listPlayers(db, asJson),
    bans: () => listSanctions(db, asJson),
    kick: () => change((...on) => impose(...on, 'kick', terms)),
    ban: () => change((...on) => impose(...on, 'ban', terms)),
    mute: () => change((...on) => impose(...on, 'mute', terms)),
    unban: () => change((...on) => lift(...on, 'ban')),
    unmute: () => change((...on) => lift(...on, 'mute')),
    rename: () => change((...on) => rename(...on, newName)),
    code: () => change(replaceCode),
  };
  return actions[action]();
}
