import { Refusal, translatable } from '@tidewake/schema';
import { packText, unshared, type FeatureFaults } from '@tidewake/schema/internal';
import { z } from 'zod';
import { checkSendable } from '../colyseus/message-size.ts';
import { asFeature } from '../faults/index.ts';
import type { EnginePlayer } from './player.ts';
import { perPlayer } from './public-player.ts';
import type { EngineRealm } from './realm.ts';

/** Far more than the fastest clicking has under way, and a bound on what one player can queue at the database. */
const MOST_OPEN_REQUESTS = 64;

const MOST_REASON_CHARACTERS = 4096;

/** One kind of request, with the handler that `realm.answer` was given for it. */
export interface AnsweredRequest {
  payload: z.ZodType;
  reply?: z.ZodType | undefined;
  handle: (player: EnginePlayer, payload: never) => unknown;
  /** Undefined for one of the engine's. */
  feature?: string | undefined;
}

/** What goes back to the client. */
export type Answer = { reply: unknown } | { refusal: string };

/** By feature, so that one which never answers does not use up the others' share. */
const openRequests = perPlayer(() => new Map<string | undefined, number>());

/** Runs a handler in its feature's name. Rejects only with a Refusal: any other error is named in the log. */
export async function handleAs<Result>(
  feature: string | undefined,
  faults: FeatureFaults,
  handle: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await asFeature(feature, handle);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    faults.report(feature, error);
    throw new Refusal('Something went wrong on the server.', { cause: error });
  }
}

/** Parses and runs one request. Never rejects. */
export async function answerRequest(
  realm: EngineRealm,
  player: EnginePlayer,
  type: string,
  payload: unknown,
): Promise<Answer> {
  const open = openRequests(player);
  const request = realm.requests.get(type);
  if (!request) return refusalOf(new Refusal('The server takes no "{type}" request.', { type }));
  const { feature } = request;
  const count = open.get(feature) ?? 0;
  if (count >= MOST_OPEN_REQUESTS) return refusalOf(new Refusal('That is too many requests at once.'));
  open.set(feature, count + 1);
  try {
    const reply = await handleAs(feature, realm.services.faults, async () => {
      const parsed = request.payload.safeParse(payload);
      if (!parsed.success) throw new Refusal(describeIssue(parsed.error));
      const result = await request.handle(player, unshared(parsed.data) as never);
      return request.reply && checkReply(type, request.reply, result);
    });
    // The answer follows any trip and the patch, so that the client's state already shows what is confirmed.
    await realm.travel.of(player);
    await realm.nextPatch();
    return { reply };
  } catch (error) {
    return refusalOf(error as Refusal);
  } finally {
    open.set(feature, open.get(feature)! - 1);
  }
}

function refusalOf({ text, message }: Refusal): Answer {
  const packed = packText(text);
  return {
    refusal: packed.length <= MOST_REASON_CHARACTERS ? packed : message.slice(0, MOST_REASON_CHARACTERS),
  };
}

/** Gives the parsed value, so that keys which the schema does not name never leave the server. */
function checkReply(type: string, schema: z.ZodType, result: unknown): unknown {
  const { data, error } = schema.safeParse(result);
  if (error) throw new TypeError(`The reply to "${type}" does not fit its schema. ${describeIssue(error)}`);
  checkSendable(type, data, 'reply');
  return data;
}

/** A schema's own sentence as it stands, and zod's wording with the field that it is about. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  if (!issue) return translatable('That is not valid.');
  const isSentence = issue.message.endsWith('.') || issue.path.length === 0;
  return isSentence ? issue.message : `${z.core.toDotPath(issue.path)}: ${issue.message}`;
}
