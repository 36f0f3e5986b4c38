import type { Connection } from '@tidewake/netcode';
import { STEP_SECONDS, type Vec2 } from '@tidewake/schema';
import { depthAt, floorUnder, groundDistance, pointAhead, yawToward } from '@tidewake/sim';
import { wadingAt } from '@tidewake/sim/internal';
import { Route, type Goal } from './route.ts';

const ORIGIN = { x: 0, z: 0 };
const LOOK_AHEAD_UNITS = [0.6, 1.2, 2];
const TURN_STEP = Math.PI / 8;
/** A bot that has not got this far in this long is at a dead end in the water, and tries its other side. */
const STUCK = { units: 1, ms: 1500 };
/** Water this deep is worth neither walking into nor staying in. */
const WET_UNITS = 0.5;

/** Whether the water at a point is over 0.5 u deep at this moment. */
export const isWet = (connection: Connection, at: Vec2): boolean => depthAt(connection, at) > WET_UNITS;

/** Within this of a place, a bot that steers has arrived, and can rest. */
const ARRIVED_UNITS = 0.02;
/** It slows down over this many steps, since one frame's intent may last for more than one. */
const SLOWING_STEPS = 2;

/** The `move` of an intent that heads straight for a place, and stops on it. */
export function steerToward({ motion, data }: Connection, to: Vec2): Vec2 {
  const distance = groundDistance(motion, to);
  if (distance < ARRIVED_UNITS) return ORIGIN;
  const slowingUnits = SLOWING_STEPS * STEP_SECONDS * data.world.movement.runSpeed * motion.runFactor;
  return pointAhead(ORIGIN, yawToward(motion, to), Math.min(1, distance / slowingUnits));
}

/** Walks a route, and steers round deep water, which moves and so is no part of the navigation mesh. */
export class Legs {
  private readonly route: Route;
  /** Kept from one step to the next, or a bot would dither in front of a long channel. */
  private side = 1;
  private progress = { x: 0, z: 0, atMs: -Infinity };

  constructor(private readonly connection: Connection) {
    this.route = new Route(connection);
  }

  /** The `move` of an intent. */
  toward(goal: Goal, nowMs: number): Vec2 {
    const { motion, isLoadingMap } = this.connection;
    const next = isLoadingMap ? undefined : this.route.next(goal, nowMs);
    if (!next) return ORIGIN;

    const stuck = nowMs - this.progress.atMs > STUCK.ms;
    if (stuck) this.side = -this.side;
    if (stuck || groundDistance(motion, this.progress) > STUCK.units)
      this.progress = { x: motion.x, z: motion.z, atMs: nowMs };

    const straight = yawToward(motion, next);
    for (let turn = 0; turn < 2 * Math.PI; turn += TURN_STEP) {
      const yaw = straight + this.side * turn;
      if (this.isOpen(yaw, groundDistance(motion, next), turn > 0)) return pointAhead(ORIGIN, yaw, 1);
    }
    return pointAhead(ORIGIN, straight, 1);
  }

  private isOpen(yaw: number, distance: number, isOffRoute: boolean): boolean {
    const { motion, island: map, data } = this.connection;
    // Out of its depth already, any way is as good as standing.
    if (wadingAt(this.connection, motion) === 1) return true;

    return LOOK_AHEAD_UNITS.every((ahead) => {
      if (ahead > distance && !isOffRoute) return true;
      const { x, z } = pointAhead(motion, yaw, ahead);
      const y = floorUnder(map, { x, y: motion.y + ahead / 2, z });
      return (
        wadingAt(this.connection, { x, y, z }) < 1 &&
        (!isOffRoute || map.isClear(x, z, data.world.movement.radius, y))
      );
    });
  }
}
