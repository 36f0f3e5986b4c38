import type { HeroView } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { PRIORITY, nearestTo, type Behaviour } from './behaviour.ts';
import type { Mind } from './define-bot.ts';
import { isWet } from './legs.ts';
import { canReach } from './route.ts';

const RESCUE_UNITS = 15;
const WANDER_UNITS = 20;

export function helpUp({ connection: { hero, heroes } }: Mind): Behaviour {
  const canHelp = ({ life, helperIds }: HeroView) =>
    life === 'downed' && (helperIds?.includes(hero.id) ?? true);
  return {
    priority: PRIORITY.rescue,
    decide() {
      const fallen = nearestTo(hero.position, heroes.values(), RESCUE_UNITS, canHelp);
      return fallen && { goTo: fallen.position };
    },
  };
}

/** Strolls round home, or round itself if it cannot get there, for want of anything better to do. */
export function wander({ connection, random }: Mind): Behaviour {
  const { hero } = connection;
  let goal: Vec2 = hero.position;
  return {
    priority: -Infinity,
    decide() {
      const { island: map } = connection;
      if (groundDistance(hero.position, goal) < 2 || isWet(connection, goal) || !canReach(connection, goal)) {
        const isCutOff = map.movers.length > 0 && !canReach(connection, map.home);
        goal = pointAhead(
          isCutOff ? hero.position : map.home,
          random() * 2 * Math.PI,
          random() * WANDER_UNITS,
        );
      }
      return { goTo: goal };
    },
  };
}
