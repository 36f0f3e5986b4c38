import { PRIORITY, defineBot } from '@tidewake/bot-core';
import { matches, readyRequest, stepsPlayed } from './shared.ts';

export default defineBot(matches, {
  setup(mind) {
    const { connection } = mind;
    function decide() {
      const me = matches.stateOf(connection.state).members.get(connection.hero.id);
      // The server starts no match for bots alone, so they are always ready.
      if (me && !me.isReady)
        mind.oneAtATime(() => connection.request(readyRequest, { isReady: true, isBot: true }));
      const isWaiting = me?.isInMatch && stepsPlayed(connection.motion, connection.tick) === undefined;
      return isWaiting ? {} : undefined;
    }
    return { behaviours: [{ priority: PRIORITY.chore, decide }] };
  },
});
