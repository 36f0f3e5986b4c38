import type { Bot, BotOptions } from '@tidewake/bot-core';
import { createBrain } from '@tidewake/bots';
import { featuresInPlay } from '@tidewake/e2e';
import { connect } from '@tidewake/netcode';

/** A bot that plays as a guest. All have one name, so each room has to number them. */
export async function joinGuest({ url, index, room }: BotOptions): Promise<Bot> {
  const key = `a guest of the soak, number ${index}`;
  const features = await featuresInPlay();
  const connection = await connect({ url, room, key, features, guest: true, name: 'Visitor' });
  const brain = createBrain(connection, index);
  return {
    connection,
    update(nowMs = performance.now()) {
      brain.think(nowMs);
      connection.update(nowMs);
    },
  };
}
