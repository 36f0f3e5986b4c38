import type { Connection } from '@tidewake/netcode';
import { mapIds, type Vec2, type Vec3 } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { floorUnder, groundDistance, isWithin } from '@tidewake/sim';
import { navigationOf, withoutLoops } from '@tidewake/sim/navigation';
import type { Path } from '@tidewake/sim/internal';

/** With no `y` it is on the terrain, or on the bot's own floor. With no `map` it is on the bot's own. */
export type Goal = Vec2 & { y?: number; map?: number | undefined };

const REPLAN_MS = 1000;
const CORNER_UNITS = 0.3;
/** A door is a hole in the mesh, so the last of the way into one is straight. */
const DOORSTEP_UNITS = 1.2;

function onFloor({ island: map, motion }: Connection, { x, y, z }: Goal): Vec3 {
  return {
    x,
    y: floorUnder(withoutLoops(map), { x, y: y ?? (map.hasTerrain ? undefined : motion.y), z }),
    z,
  };
}

const navigationFor = ({ island, data }: Connection, map = island) =>
  navigationOf({ island: map, world: data.world });

const pathTo = (connection: Connection, goal: Goal): Path | undefined =>
  navigationFor(connection).findPath(onFloor(connection, connection.motion), onFloor(connection, goal));

/** A bot knows only the doors of the map that it is on. If none leads to the goal, one may lead nearer. */
function doorTo({ island: map, motion, data }: Connection, mapIndex: number) {
  const doors = markersOf(map, 'door').toSorted(
    (a, b) => groundDistance(motion, a) - groundDistance(motion, b),
  );
  return doors.find(({ to }) => to === mapIds(data.world)[mapIndex]) ?? doors[0];
}

/** Whether a switch is all that keeps a bot from a place: a gate is shut, or a bridge is up. */
export function isShutOff(connection: Connection, goal: Goal): boolean {
  const { island: map, motion, isLoadingMap } = connection;
  if (map.movers.length === 0 || isLoadingMap) return false;
  const end = (goal.map ?? map.index) === map.index ? goal : doorTo(connection, goal.map!);
  if (!end) return false;
  const [from, to] = [onFloor(connection, motion), onFloor(connection, end)];
  const [isJoined, canBeJoined] = [map, map.still].map((each) => {
    const navigation = navigationFor(connection, each);
    const region = navigation.regionAt(from);
    return region !== undefined && region === navigation.regionAt(to);
  });
  return canBeJoined! && !isJoined;
}

/** Whether a bot could walk to a place on its own map, if no water were in the way. */
export const canReach = (connection: Connection, goal: Goal): boolean =>
  pathTo(connection, goal)?.arrives ?? false;

/** Whether a bot that made for a place would only stand: at a gate, or on a map that has no door. */
export function isInVain(connection: Connection, goal: Goal): boolean {
  const { index } = connection.island;
  const { map = index } = goal;
  return (map !== index && !doorTo(connection, map)) || isShutOff(connection, goal);
}

/** The way to a goal, turn by turn, and through a door if it is on another map. */
export class Route {
  private corners: Vec3[] = [];
  private planned = { x: NaN, z: NaN, crossings: -1, gates: '', atMs: -Infinity };
  /** A door opens only for one who walks into it, and not for one who has arrived on it. */
  private isOffDoor = false;

  constructor(private readonly connection: Connection) {}

  /** The point to head straight for now. Undefined where there is no way, or none left. */
  next(goal: Goal, nowMs: number): Vec2 | undefined {
    const { island: map, motion } = this.connection;
    if (motion.crossings !== this.planned.crossings) this.isOffDoor = false;
    if ((goal.map ?? map.index) === map.index) return this.follow(goal, nowMs);

    const door = doorTo(this.connection, goal.map!);
    if (!door) return undefined;
    this.isOffDoor ||= groundDistance(motion, door) > door.radius;
    const next = this.follow(door, nowMs);
    return this.isOffDoor && isWithin(door.radius + DOORSTEP_UNITS, motion, door) ? door : next;
  }

  private follow(goal: Goal, nowMs: number): Vec2 | undefined {
    const { motion } = this.connection;
    const { planned } = this;
    const { gates } = navigationFor(this.connection);
    if (
      nowMs - planned.atMs > REPLAN_MS ||
      motion.crossings !== planned.crossings ||
      gates !== planned.gates ||
      !(groundDistance(planned, goal) < 1)
    ) {
      const path = pathTo(this.connection, goal);
      this.corners = path ? [...path.corners, ...(path.arrives ? [onFloor(this.connection, goal)] : [])] : [];
      this.planned = { x: goal.x, z: goal.z, crossings: motion.crossings, gates, atMs: nowMs };
    }
    while (this.corners[0] && groundDistance(motion, this.corners[0]) < CORNER_UNITS) this.corners.shift();
    return this.corners[0];
  }
}
