import { PRIORITY, canReach, isWet, nearestTo, type Behaviour, type Mind } from '@tidewake/bot-core';
import type { EntityView } from '@tidewake/netcode';
import { groundDistance } from '@tidewake/sim';
import { isWithheld, salvage, type Pickup } from '../shared.ts';
import { fitsBag } from '../shared/fits-bag.ts';

/** A pick-up never moves, but a gate on the way to it may open or shut. */
const LOOK_AGAIN_MS = 5000;

/**
 * Goes for the nearest pick-up in view, as a player who follows the arrow does. It leaves any that another hero is
 * nearer to, so that people get their share.
 */
export function gather({ connection }: Mind): Behaviour {
  const pickups = connection.track((state) => salvage.stateOf(state).pickups);
  const { hero, heroes } = connection;

  const looks = new WeakMap<EntityView<Pickup>, { isReachable: boolean; atMs: number }>();

  function isReachable(pickup: EntityView<Pickup>): boolean {
    let look = looks.get(pickup);
    if (!look || connection.roomMs - look.atMs > LOOK_AGAIN_MS) {
      look = { isReachable: canReach(connection, pickup.position), atMs: connection.roomMs };
      looks.set(pickup, look);
    }
    return look.isReachable;
  }

  function isForMe(pickup: EntityView<Pickup>): boolean {
    const { position, state } = pickup;
    if (isWet(connection, position) || !fitsBag(state, connection.bag, connection.items)) return false;
    if (isWithheld(connection.own, pickup.id)) return false;
    const mine = groundDistance(hero.position, position);
    if (nearestTo(position, heroes.values(), mine, (other) => other !== hero && other.life === 'alive'))
      return false;
    return isReachable(pickup);
  }

  let target: EntityView<Pickup> | undefined;

  return {
    priority: PRIORITY.work,
    decide() {
      // The way to one may lead past where another is nearer, as under a bridge, so a choice is kept.
      if (!target || pickups.get(target.id) !== target || !isForMe(target))
        target = nearestTo(hero.position, pickups.values(), Infinity, isForMe);
      return target && { goTo: target.position };
    },
  };
}
