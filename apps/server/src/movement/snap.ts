import { nextCount, type SnapReason, type Vec2 } from '@tidewake/schema';
import { endDash, footingAt } from '@tidewake/sim';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';

/**
 * The one way to move a hero other than by a step. The counter is in the state, beside the position, because a
 * message could reach a client before the move or after it.
 */
export function snapHero(realm: Realm, player: Player, reason: SnapReason, to: Vec2): void {
  const { motion, hero } = player;
  motion.x = Math.fround(to.x);
  motion.z = Math.fround(to.z);
  motion.y = Math.fround(footingAt(realm, motion.x, motion.z));
  motion.riseSpeed = 0;
  motion.grounded = true;
  endDash(motion, realm.world.movement);

  hero.snaps = motion.snaps = nextCount(motion.snaps);
  hero.snapReason = reason;
  realm.services.metrics.snaps.inc({ reason });
  realm.events.emit('snap', player, reason);
}
