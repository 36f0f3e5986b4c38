import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import type { Goal } from './route.ts';

/** What a bot does until it next decides. An empty plan has it stand still. */
export interface Plan {
  /** The bot finds its own way there. With no `y` it is on the ground, and with no `map` (an index) on the bot's own map. If a gate shuts it off, or the map has no door, the next behaviour decides. */
  goTo?: Goal;
  /** A point of the world to face and aim at. */
  aimAt?: Vec2;
  /** The buttons to hold down. */
  press?: readonly string[];
}

/** Add to one of these to rank behaviours of the same sort. A chore makes a request, and gives no plan. */
export const PRIORITY = { chore: 500, rescue: 400, safety: 300, fight: 200, work: 100, explore: 0 };

/** One thing that a bot may want. */
export interface Behaviour {
  /** Higher is asked first. Start from one of `PRIORITY`. */
  priority: number;
  /** Asked four times a second, from the highest priority down. Gives a plan, or nothing to let the next one decide. */
  decide(): Plan | undefined;
}

/** The nearest of the `wanted` things that is less than `within` u away, along the ground. */
export function nearestTo<Thing extends { position: Vec2 }>(
  from: Vec2,
  things: Iterable<Thing>,
  within: number,
  wanted: (thing: Thing) => boolean,
): Thing | undefined {
  let nearest: Thing | undefined;
  let least = within;
  for (const thing of things) {
    const distance = groundDistance(from, thing.position);
    if (distance < least && wanted(thing)) [nearest, least] = [thing, distance];
  }
  return nearest;
}
