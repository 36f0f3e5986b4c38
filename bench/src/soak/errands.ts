// What bots seldom do by themselves. A request may be refused, as when a hero is downed or a link is cut just then.
import type { Connection } from '@tidewake/netcode';
import { leversOn } from '../../../game/features/levers/shared.ts';
import { useRequest } from '../../../game/features/use/shared.ts';
import { canReach } from '../../../game/features/use/shared/reach.ts';

/** Says whether there was one in reach. */
export function pullLever(connection: Connection): boolean {
  const { island: map, motion } = connection;
  const lever = leversOn(map).find((each) => canReach(map, motion, map.placeOf(each)));
  if (lever) connection.request(useRequest, { kind: 'lever', id: lever.id, intent: 'on' }).catch(() => {});
  return lever !== undefined;
}

/** Hurts a hero who is unhurt, so that their bot eats. Says whether it did. */
export function getHungry(connection: Connection): boolean {
  const { health, maxHealth } = connection.hero;
  if (health < maxHealth) return false;
  connection.command(`hurt ${Math.ceil(0.6 * maxHealth)}`).catch(() => {});
  return true;
}
