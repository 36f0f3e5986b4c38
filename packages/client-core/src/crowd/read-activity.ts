import type { HeroView } from '@tidewake/netcode';
import type { Activity } from '../hero/index.ts';

/** Brings a figure's activity up to date with a hero. Any health below `lastHealth` counts as a hit. */
export function readActivity(hero: HeroView, lastHealth: number, activity: Activity): void {
  const { velocity, yaw } = hero;
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  activity.forwardSpeed = velocity.x * cos - velocity.z * sin;
  activity.leftSpeed = -velocity.x * sin - velocity.z * cos;
  activity.riseSpeed = velocity.y;
  activity.grounded = hero.grounded;
  activity.dashing = hero.dashing;
  activity.down = hero.life !== 'alive';
  activity.swings = hero.swings;
  if (hero.health < lastHealth) activity.hits++;
}
