import type { EntityView } from '@tidewake/netcode';
import { BAG_SIZE, type Pickup } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { isWet } from '../brain/roam.ts';
import { nearestTo, type CreateUrge } from '../brain/urge.ts';

/** About as far as the follow view shows. */
const SIGHT_UNITS = 14;

/** Goes for the nearest pick-up, but leaves any that another hero is nearer to, so that people get their share. */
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
    const pickup = nearestTo(hero.position, pickups.values(), SIGHT_UNITS, isForMe);
    return pickup && { goTo: pickup.position };
  };
};
