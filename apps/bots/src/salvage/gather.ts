import type { EntityView } from '@tidewake/netcode';
import { BAG_SIZE, type Pickup } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { isWet } from '../brain/roam.ts';
import { nearestTo, type CreateUrge } from '../brain/urge.ts';

/**
 * Goes for the nearest pick-up in view, as a player who follows the arrow does. It leaves any that another hero is
 * nearer to, so that people get their share.
 */
export const gather: CreateUrge = (connection) => {
  const pickups = connection.track((state) => state.pickups);
  const { hero, heroes } = connection;

  function isForMe({ position, state }: EntityView<Pickup>): boolean {
    if (isWet(connection, position) || (state.kind === 'gear' && connection.bag.length >= BAG_SIZE))
      return false;
    const mine = groundDistance(hero.position, position);
    return !nearestTo(position, heroes.values(), mine, (other) => other !== hero && other.life === 'alive');
  }

  return () => {
    const pickup = nearestTo(hero.position, pickups.values(), Infinity, isForMe);
    return pickup && { goTo: pickup.position };
  };
};
