import { Refusal } from '@tidewake/schema';
import { z } from 'zod';
import { reasonOf, type Log } from '../observe/index.ts';
import type { Account, ServerPart } from '../parts/define-server.ts';

const account = z.object({ id: z.string().min(1), name: z.string() });

/** Undefined for a guest, who plays by their hero key. Rejects with a Refusal. */
export type FindAccount = (token: string | undefined) => Promise<Account | undefined>;

/** Runs the game's `signIn` hook, if a feature has one. Whatever goes wrong in it, the player stays out. */
export function createSignIn(parts: readonly ServerPart[], log: Log): FindAccount {
  const part = parts.find((each) => each.signIn);
  return async (token) => {
    if (!part?.signIn) return undefined;
    try {
      const answer = await part.signIn(token);
      if (answer === 'guest') return undefined;
      const { data, error } = account.safeParse(answer);
      if (error) throw new Error(`It must give { id, name } as text, or "guest". ${z.prettifyError(error)}`);
      return data;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const reason = token ? reasonOf(error).replaceAll(token, '…') : reasonOf(error);
      log.warn({ feature: part.feature.name, reason }, 'A sign-in failed');
      throw new Refusal('Your sign-in was not accepted. Sign in again.');
    }
  };
}
