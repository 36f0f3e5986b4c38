import { Refusal } from '@tidewake/schema';
import { z } from 'zod';
import { perPlayer, type Player } from './player.ts';
import type { Realm } from './realm.ts';

/** Far more than the fastest clicking has under way, and a bound on what one player can queue at the database. */
const MOST_OPEN_REQUESTS = 64;

const openRequests = perPlayer(() => ({ count: 0 }));

/** Parses and runs one request. Resolves with the reason if it was refused, and never rejects. */
export async function answerRequest(
  realm: Realm,
  player: Player,
  type: string,
  payload: unknown,
): Promise<string | undefined> {
  const open = openRequests(player);
  const request = realm.requests.get(type);
  open.count++;
  try {
    if (open.count > MOST_OPEN_REQUESTS) throw new Refusal('That is too many requests at once.');
    if (!request) throw new Refusal(`The server takes no "${type}" request.`);
    const parsed = request.payload.safeParse(payload);
    if (!parsed.success) throw new Refusal(describe(parsed.error));

    await request.handle(player, parsed.data as never);
    // The answer follows the patch, so that the client's state already shows what is confirmed.
    await realm.nextPatch();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    realm.services.faults.report(request?.feature, error);
    return 'Something went wrong on the server.';
  } finally {
    open.count--;
  }
}

/** A schema's own sentence as it stands, and zod's wording with the field that it is about. */
export function describe({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'That is not valid.';
  const isSentence = issue.message.endsWith('.') || issue.path.length === 0;
  return isSentence ? issue.message : `${z.core.toDotPath(issue.path)}: ${issue.message}`;
}
