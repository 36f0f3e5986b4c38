import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { groundDistance, type Random } from '@tidewake/sim';

export interface Plan {
  goTo?: Vec2;
  attack?: Vec2;
}

/** One thing that a bot may want. It gives a plan, or nothing to let the next urge decide. */
export type Urge = () => Plan | undefined;

export type CreateUrge = (connection: Connection, random: Random, seed: number) => Urge;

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
