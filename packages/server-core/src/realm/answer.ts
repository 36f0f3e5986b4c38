import { Refusal, type FeatureFaults } from '@tidewake/schema';
import { z } from 'zod';
import { asFeature } from '../faults/index.ts';
import { perPlayer, type Player } from './player.ts';
import type { Realm } from './realm.ts';

/** Far more than the fastest clicking has under way, and a bound on what one player can queue at the database. */
const MOST_OPEN_REQUESTS = 64;

const MOST_REASON_CHARACTERS = 4096;

/** By feature, so that one which never answers does not use up the others' share. */
const openRequests = perPlayer(() => new Map<string | undefined, number>());

/** Runs a handler in its feature's name. Rejects only with a Refusal: any other error is named in the log. */
export async function handleAs(
  feature: string | undefined,
  faults: FeatureFaults,
  handle: () => unknown,
): Promise<void> {
  try {
    await asFeature(feature, handle);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    faults.report(feature, error);
    throw new Refusal('Something went wrong on the server.', { cause: error });
  }
}

/** Parses and runs one request. Resolves with the reason if it was refused, and never rejects. */
export async function answerRequest(
  realm: Realm,
  player: Player,
  type: string,
  payload: unknown,
): Promise<string | undefined> {
  const open = openRequests(player);
  const request = realm.requests.get(type);
  if (!request) return `The server takes no "${type}" request.`;
  const { feature } = request;
  const count = open.get(feature) ?? 0;
  if (count >= MOST_OPEN_REQUESTS) return 'That is too many requests at once.';
  open.set(feature, count + 1);
  try {
    await handleAs(feature, realm.services.faults, () => {
      const parsed = request.payload.safeParse(payload);
      if (!parsed.success) throw new Refusal(describe(parsed.error));
      return request.handle(player, parsed.data as never);
    });
    // The answer follows the patch, so that the client's state already shows what is confirmed.
    await realm.nextPatch();
    return undefined;
  } catch (error) {
    return (error as Refusal).message.slice(0, MOST_REASON_CHARACTERS);
  } finally {
    open.set(feature, open.get(feature)! - 1);
  }
}

/** A schema's own sentence as it stands, and zod's wording with the field that it is about. */
export function describe({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'That is not valid.';
  const isSentence = issue.message.endsWith('.') || issue.path.length === 0;
  return isSentence ? issue.message : `${z.core.toDotPath(issue.path)}: ${issue.message}`;
}
