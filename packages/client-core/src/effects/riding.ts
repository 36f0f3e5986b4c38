import type { Connection } from '@tidewake/netcode';
import type { Vec3 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import type { DrawnMovers } from '../movers/drawn-movers.ts';

/** An effect belongs to a hero if it starts this near to the line from their feet to over their head. */
const NEAR = { across: 0.75, below: 0.5, above: 3 };

/** Something short-lived at a place in the world. */
export interface Effect {
  position: Vec3;
  /** Set in its first frame. */
  ride?: { mover: number | undefined };
}

/** Gives a function to call on each effect in each frame. One that starts on a rider goes along with their mover. */
export function carryWithRiders({ heroes }: Connection, movers: DrawnMovers): (effect: Effect) => void {
  function moverAt(point: Vec3): number | undefined {
    for (const { mover, position } of heroes.values()) {
      if (mover === undefined || groundDistance(position, point) > NEAR.across) continue;
      if (point.y > position.y - NEAR.below && point.y < position.y + NEAR.above) return mover;
    }
    return undefined;
  }

  return (effect) => {
    if (effect.ride) movers.carry(effect.ride.mover, effect.position);
    else effect.ride = { mover: moverAt(effect.position) };
  };
}
