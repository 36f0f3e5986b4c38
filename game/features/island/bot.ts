import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { pointAhead } from '@tidewake/sim';
import { campRadiusOf, island } from './shared.ts';

const HEALTH_FRAC = { leaveAt: 0.3, returnAt: 0.9 };

/** Goes back to camp to heal, if that is on the map that it is on. */
export default defineBot(island, {
  setup({ connection, random }) {
    const { hero, data } = connection;
    const [seatYaw, seatUnits] = [random() * 2 * Math.PI, campRadiusOf(data.world) * (0.15 + 0.3 * random())];
    let healing = false;

    function decide(): Plan | undefined {
      const { home, index } = connection.island;
      healing = hero.health < hero.maxHealth * (healing ? HEALTH_FRAC.returnAt : HEALTH_FRAC.leaveAt);
      return healing && index === 0 ? { goTo: pointAhead(home, seatYaw, seatUnits) } : undefined;
    }

    return { behaviours: [{ priority: PRIORITY.safety, decide }] };
  },
});
