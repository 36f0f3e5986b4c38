import { Refusal } from '@tidewake/schema';
import { defineServer, refuseIfMuted } from '@tidewake/server-core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { CHAT_RATE, chat, chatEvent, chatRequest } from './shared.ts';

/** Passes each line to everyone in the room. Nothing is stored or logged. */
export default defineServer(chat, {
  setup(realm) {
    const limit = new RateLimiterMemory({ points: CHAT_RATE.lines, duration: CHAT_RATE.perSeconds });

    realm.answer(chatRequest, async (player, { text }) => {
      refuseIfMuted(player);
      const { id, stored } = player;
      await limit.consume(id).catch(() => {
        throw new Refusal('You are talking too fast. Wait a moment.');
      });
      realm.announce(chatEvent, { heroId: id, name: stored.name, text });
    });
  },
});
