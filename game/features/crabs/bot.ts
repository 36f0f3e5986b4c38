import { PRIORITY, defineBot, nearestTo, type Plan } from '@tidewake/bot-core';
import { groundDistance } from '@tidewake/sim';
import { combat } from '../combat/shared.ts';
import { crabs } from './shared.ts';
import { isCrabLeaving } from './shared/crab.ts';

const ENGAGE_UNITS = 4;

export default defineBot(crabs, {
  setup({ connection }) {
    const inView = connection.track((state) => crabs.stateOf(state).live);
    const { position } = connection.hero;
    const { reach } = combat.configOf(connection.data.world).swing;

    function decide(): Plan | undefined {
      const crab = nearestTo(
        position,
        inView.values(),
        ENGAGE_UNITS,
        ({ state }) => !isCrabLeaving(state.mode),
      );
      if (!crab) return undefined;
      const isFar = groundDistance(position, crab.position) > 1.5 * reach;
      return isFar ? { goTo: crab.position } : { aimAt: crab.position, press: ['attack'] };
    }

    return { behaviours: [{ priority: PRIORITY.fight, decide }] };
  },
});
