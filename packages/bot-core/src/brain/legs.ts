import type { Connection } from '@tidewake/netcode';
import { markersOf, type Vec2, type Vec3 } from '@tidewake/schema';
import {
  depthAt,
  floorUnder,
  groundDistance,
  isOnCliff,
  pointAhead,
  wadingAt,
  yawToward,
} from '@tidewake/sim';

const ORIGIN = { x: 0, z: 0 };
const ARRIVED_UNITS = 0.4;
const LOOK_AHEAD_UNITS = [0.6, 1.2, 2];
const TURN_STEP = Math.PI / 8;
/** A bot that has not got this far in this long is in a corner, and tries its other side. */
const STUCK = { units: 1, ms: 1500 };

/** Water this deep is worth neither walking into nor staying in. */
const WET_UNITS = 0.5;

export const isWet = (connection: Connection, at: Vec2): boolean => depthAt(connection, at) > WET_UNITS;

/** Walks toward a point, round what is solid and what is deep. */
export class Legs {
  /** Kept from one step to the next, or a bot would dither in front of a long wall. */
  private side = 1;
  private progress = { x: 0, z: 0, atMs: -Infinity };

  constructor(private readonly connection: Connection) {}

  /** The `move` of an intent. */
  toward(goal: Vec2, nowMs: number): Vec2 {
    const { position } = this.connection.hero;
    const distance = groundDistance(position, goal);
    if (distance < ARRIVED_UNITS) return ORIGIN;

    const stuck = nowMs - this.progress.atMs > STUCK.ms;
    if (stuck) this.side = -this.side;
    if (stuck || groundDistance(position, this.progress) > STUCK.units) {
      this.progress = { x: position.x, z: position.z, atMs: nowMs };
    }

    const straight = yawToward(position, goal);
    for (let turn = 0; turn < 2 * Math.PI; turn += TURN_STEP) {
      const yaw = straight + this.side * turn;
      if (this.isOpen(yaw, distance)) return pointAhead(ORIGIN, yaw, 1);
    }
    return pointAhead(ORIGIN, straight, 1);
  }

  private isOpen(yaw: number, distance: number): boolean {
    const { hero, island, data } = this.connection;
    const { movement } = data.world;
    const doors = markersOf(island, 'door');
    const isDeep = (at: Vec3) => wadingAt(this.connection, at) === 1;
    // Out of its depth already, any way is as good as standing.
    const wading = !isDeep(hero.position);
    return LOOK_AHEAD_UNITS.every((ahead) => {
      if (ahead > distance) return true;
      const spot = pointAhead(hero.position, yaw, ahead);
      const y = floorUnder(island, { ...spot, y: hero.position.y + ahead / 2 });
      const isCliff = y > hero.position.y && isOnCliff(island, spot.x, y, spot.z);
      // A bot could not find its way back through a door.
      const isDoor = doors.some((door) => groundDistance(door, spot) < door.radius + movement.radius);
      if (isCliff || isDoor || y <= island.body.bottom || (wading && isDeep({ ...spot, y }))) return false;
      return island.isClear(spot.x, spot.z, movement.radius, y);
    });
  }
}
