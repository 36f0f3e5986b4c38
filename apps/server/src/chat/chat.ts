import { CHAT_RATE, Refusal, chatEvent, chatRequest } from '@tidewake/schema';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { CreateSystem } from '../room/system.ts';

/** Passes each line to everyone on the island. Nothing is stored or logged. */
export const chat: CreateSystem = (realm) => {
  const limit = new RateLimiterMemory({ points: CHAT_RATE.lines, duration: CHAT_RATE.perSeconds });

  realm.answer(chatRequest, async ({ id, stored }, { text }) => {
    await limit.consume(id).catch(() => {
      throw new Refusal('You are talking too fast. Wait a moment.');
    });
    realm.announce(chatEvent, { heroId: id, name: stored.name, text });
  });
  return {};
};
