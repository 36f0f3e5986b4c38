import { nextCount, type Motion, type SnapReason, type Vec2 } from '@tidewake/schema';
import { endDash, footingAt } from '@tidewake/sim';
import type { Player } from './player.ts';
import type { Realm } from './realm.ts';

/**
 * The one way to move a hero other than by a step. The counter is in the state, beside the position, because a
 * message could reach a client before the move or after it.
 */
export function snapHero(realm: Realm, player: Player, reason: SnapReason, to: Vec2): void {
  if (!realm.services.contract.snapReasons.includes(reason)) {
    throw new Error(`"${reason}" is not among any feature's snapReasons`);
  }
  const { motion, hero } = player;
  setDown(realm, motion, to);
  hero.snaps = motion.snaps = nextCount(motion.snaps);
  hero.snapReason = reason;
  realm.services.metrics.snaps.inc({ reason });
  realm.callSystems('snapped', (system) => system.snapped?.(player, reason));
}

/** At rest on their feet, with any jump or dash over. */
export function setDown(realm: Realm, motion: Motion, at: Vec2): void {
  motion.x = Math.fround(at.x);
  motion.z = Math.fround(at.z);
  motion.y = Math.fround(footingAt(realm, motion.x, motion.z));
  motion.riseSpeed = 0;
  motion.grounded = true;
  endDash(motion, realm.world.movement);
}
