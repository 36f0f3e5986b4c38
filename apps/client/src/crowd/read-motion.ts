import type { HeroView } from '@tidewake/netcode';
import type { Motion } from '../hero/index.ts';

/** Brings a figure's motion up to date with a hero. Any health below `lastHealth` counts as a hit. */
export function readMotion(hero: HeroView, lastHealth: number, motion: Motion): void {
  const { velocity, yaw } = hero;
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  motion.forwardSpeed = velocity.x * cos - velocity.z * sin;
  motion.leftSpeed = -velocity.x * sin - velocity.z * cos;
  motion.riseSpeed = velocity.y;
  motion.grounded = hero.grounded;
  motion.dashing = hero.dashing;
  motion.down = hero.life !== 'alive';
  motion.swings = hero.swings;
  if (hero.health < lastHealth) motion.hits++;
}
