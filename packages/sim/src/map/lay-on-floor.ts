import type { Ride, Vec3 } from '@tidewake/schema';
import { START_TIME } from '../movers/switches.ts';
import { bindMap, type GameMap } from './game-map.ts';

/** A marker is often left a little above its floor, or in it. */
const NEAR_FLOOR_UNITS = { above: 1, below: 0.5 };

/** A copy of a marker that lies on its floor, if it is within 1 u over one. That may be the floor of the mover that it rides. */
export function layOnFloor<Marker extends Vec3 & { ride?: Ride | undefined }>(
  map: GameMap,
  marker: Marker,
): Marker {
  const { x, y, z, ride } = marker;
  const { floorBelow } = ride ? bindMap(map, START_TIME) : map.still;
  const floor = floorBelow(x, y + NEAR_FLOOR_UNITS.below, z) ?? -Infinity;
  if (y - floor > NEAR_FLOOR_UNITS.above) return { ...marker };
  // At its first key, a mover's frame has the map's axes.
  return { ...marker, y: floor, ...(ride && { ride: { ...ride, y: ride.y + floor - y } }) };
}
