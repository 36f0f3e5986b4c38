import { PRIORITY, canReach, defineBot, nearestTo, type Plan } from '@tidewake/bot-core';
import type { Vec3 } from '@tidewake/schema';
import { canSee, isWithin } from '@tidewake/sim';
import { combat } from '../combat/shared.ts';
import { MUZZLE_HEIGHT } from '../combat/shared/attack.ts';
import { creatures, isGoing } from './shared.ts';

/** One that shoots will not come to the bot, so the bot goes to it from farther off. */
const ENGAGE_UNITS = { usual: 4, shooter: 12 };

export default defineBot(creatures, {
  setup({ connection }, { config }) {
    const inView = connection.track((state) => creatures.stateOf(state).live);
    const { position } = connection.hero;
    const { reach } = combat.configOf(connection.data.world).swing;

    const isBeside = (at: Vec3, units: number) =>
      isWithin(units, position, at) &&
      Math.abs(at.y - position.y) < reach &&
      canSee(connection.island, position, MUZZLE_HEIGHT, at, MUZZLE_HEIGHT);

    function decide(): Plan | undefined {
      const foe = nearestTo(position, inView.values(), ENGAGE_UNITS.shooter, ({ state, position: at }) => {
        if (isGoing(state.mode)) return false;
        return config[state.kind]?.attack.projectile
          ? isBeside(at, ENGAGE_UNITS.shooter) && canReach(connection, at)
          : isBeside(at, ENGAGE_UNITS.usual);
      });
      if (!foe) return undefined;
      return isBeside(foe.position, 1.25 * reach)
        ? { aimAt: foe.position, press: ['attack'] }
        : { goTo: foe.position };
    }

    return { behaviours: [{ priority: PRIORITY.fight, decide }] };
  },
});
