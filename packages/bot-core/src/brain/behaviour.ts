import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import type { Goal } from './route.ts';

/** What a bot does until it next decides. An empty plan has it stand still. */
export interface Plan {
  /** The bot finds its own way there. With no `y` it is on the ground, and with no `map` (an index) on the bot's own map. If a gate shuts it off, or the map has no door, the next behaviour decides. */
  goTo?: Goal;
  /** In place of `goTo`: the bot heads straight there and stops on it, also in the air, over gaps and onto movers. */
  steerTo?: Vec2;
  /** In place of either: the way to run, in world axes. A length of 1 is full speed. */
  move?: Vec2;
  /** A point of the world to face and aim at. Its height is ignored. */
  aimAt?: Vec2;
  /** With `aimAt`: how far above level to aim, in radians. */
  aimPitch?: number;
  /** The buttons to hold down. */
  press?: readonly string[];
  /** Values for features' `numbers`, from `intentOf`. Those left out go back to their defaults. */
  numbers?: Readonly<Record<string, number | boolean>>;
  /** How soon to decide again. It is 250 unless given, and 0 decides in every step, as a jump from an edge needs. */
  decideInMs?: number;
}

/** Add to one of these to rank behaviours of the same sort. A chore makes a request, and gives no plan. */
export const PRIORITY = { chore: 500, rescue: 400, safety: 300, fight: 200, work: 100, explore: 0 };

/** One thing that a bot may want. */
export interface Behaviour {
  /** Higher is asked first. Start from one of `PRIORITY`. */
  priority: number;
  /** Asked four times a second, or as the last plan says, from the highest priority down. Gives a plan, or nothing to let the next one decide. */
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
