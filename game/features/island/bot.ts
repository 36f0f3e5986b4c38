import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { pointAhead } from '@tidewake/sim';
import { campRadiusOf, island } from './shared.ts';

const HEALTH_FRAC = { leaveAt: 0.3, returnAt: 0.9 };

/** Goes back to camp to heal. */
export default defineBot(island, {
  setup({ connection, random }) {
    const { hero, data } = connection;
    const seat = pointAhead(
      connection.island.home,
      random() * 2 * Math.PI,
      campRadiusOf(data.world) * (0.15 + 0.3 * random()),
    );
    let healing = false;

    function decide(): Plan | undefined {
      healing =
        hero.health < data.world.vitals.maxHealth * (healing ? HEALTH_FRAC.returnAt : HEALTH_FRAC.leaveAt);
      return healing ? { goTo: seat } : undefined;
    }

    return { behaviours: [{ priority: PRIORITY.safety, decide }] };
  },
});
