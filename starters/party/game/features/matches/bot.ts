import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { pointAhead } from '@tidewake/sim';
import { matches, readyRequest, stepsPlayed } from './shared.ts';

const STROLL_UNITS = 4;

export default defineBot(matches, {
  setup(mind) {
    const { connection, random } = mind;
    let stroll: Plan = {};

    function decide(): Plan | undefined {
      const me = matches.stateOf(connection.state).members.get(connection.hero.id);
      if (!me) return undefined;
      // The server starts no match for bots alone, so they are always ready.
      if (!me.isReady)
        mind.oneAtATime(() => connection.request(readyRequest, { isReady: true, isBot: true }));
      if (me.isInMatch) return stepsPlayed(connection.motion, connection.tick) === undefined ? {} : undefined;

      // In the lobby they stay where people arrive, and take no door.
      const { home } = connection.island;
      if (random() < 0.1)
        stroll = { goTo: { ...pointAhead(home, 2 * Math.PI * random(), STROLL_UNITS), y: home.y } };
      return stroll;
    }
    return { behaviours: [{ priority: PRIORITY.chore, decide }] };
  },
});
