import { PRIORITY, isWet, nearestTo, type Behaviour, type Mind } from '@tidewake/bot-core';
import type { EntityView } from '@tidewake/netcode';
import { BAG_SIZE } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { salvage, type Pickup } from '../shared.ts';

/**
 * Goes for the nearest pick-up in view, as a player who follows the arrow does. It leaves any that another hero is
 * nearer to, so that people get their share.
 */
export function gather({ connection }: Mind): Behaviour {
  const pickups = connection.track((state) => salvage.stateOf(state).pickups);
  const { hero, heroes } = connection;

  function isForMe({ position, state }: EntityView<Pickup>): boolean {
    if (isWet(connection, position) || (state.kind === 'gear' && connection.bag.length >= BAG_SIZE))
      return false;
    const mine = groundDistance(hero.position, position);
    return !nearestTo(position, heroes.values(), mine, (other) => other !== hero && other.life === 'alive');
  }

  return {
    priority: PRIORITY.work,
    decide() {
      const pickup = nearestTo(hero.position, pickups.values(), Infinity, isForMe);
      return pickup && { goTo: pickup.position };
    },
  };
}
