// A box with its faces turned outward may be a thick floor or a whole room. Only its shape tells which.
import type { Vec3 } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { Vector3 } from 'three';
import type { GameMap } from './game-map.ts';
import { isEnclosed, standingSpot } from './standing-spot.ts';

const UP = { x: 0, y: 1, z: 0 };
const DOWN = { x: 0, y: -1, z: 0 };
/** An empty is often left at the height of a hero's middle or eyes, or at the middle of the floor's own thickness. */
export const MOST_MARKER_OFFSET = 2;
/** In hero heights. A box that is lower than this inside is no room. */
const LEAST_ROOM_HEIGHT = 1.3;
/** A box that is this many times as wide as it is tall looks like a slab. */
const SLAB_WIDTH = 5;
const SAME_UNITS = 0.01;

/** A point that is sunk in a floor, raised onto it. One in a wall or a block stays there, as does any other. */
export function raiseOntoFloor(map: GameMap, at: Vec3): Vec3 {
  const { solids, body, floorBelow } = map;
  const { x, z } = at;
  let y = at.y;
  // One floor may overlap another.
  while (isSunk(map, { x, y, z })) {
    y += body.stepHeight + solids.raycast({ x, y: y + body.stepHeight, z }, UP)!.distance;
    if (y - at.y > MOST_MARKER_OFFSET + SAME_UNITS) return at;
  }
  if (y === at.y) return at;

  // A floor is much wider than the point is deep in it.
  const reach = Math.max(1, 1.5 * (y - at.y));
  const isFloor = (dx: number, dz: number) =>
    (floorBelow(x + dx, y + reach, z + dz) ?? -Infinity) > y - body.stepHeight;
  const isWide = (isFloor(reach, 0) || isFloor(-reach, 0)) && (isFloor(0, reach) || isFloor(0, -reach));
  return isWide ? { x, y: floorBelow(x, y + SAME_UNITS, z) ?? y, z } : at;
}

/** Whether a hero whose feet are at this point would be sealed inside something solid. */
export function isBuried(map: GameMap, at: Vec3): boolean {
  const { solids, body } = map;
  const knee = { x: at.x, y: at.y + body.stepHeight, z: at.z };
  const fillsLevel = (axis: 'x' | 'z') => {
    const reach = (way: number) => solids.raycast(knee, { x: 0, y: 0, z: 0, [axis]: way })?.distance ?? 0;
    return reach(1) + reach(-1) > (solids.bounds.max[axis] - solids.bounds.min[axis]) / 2;
  };
  const isInSight = ({ x, y, z }: Vec3) => {
    const way = new Vector3(x, y, z).sub(at);
    const distance = way.length();
    return distance === 0 || !solids.raycast(knee, way.normalize(), distance);
  };
  if (!isEnclosed(solids, knee)) return false;
  // A closed room is worth being in if it is most of the level, or if a door leads out of it.
  const isMeant = (fillsLevel('x') && fillsLevel('z')) || markersOf(map, 'door').some(isInSight);
  return !(isMeant && isInRoom(map, at));
}

/** Whether the surface over a point is the top of something, with no proper floor or no room under it. */
function isSunk(map: GameMap, at: Vec3): boolean {
  const knee = { ...at, y: at.y + map.body.stepHeight };
  if (!map.solids.raycast(knee, UP)?.isFromBehind || isInRoom(map, at)) return false;
  return (
    map.solids.raycast(knee, DOWN)?.isFromBehind || isEnclosed(map.solids, knee) || !standingSpot(map, at)
  );
}

/** Whether the space round a point is more like the inside of a room than the inside of a slab. */
function isInRoom({ solids, body }: GameMap, { x, y, z }: Vec3): boolean {
  const knee = { x, y: y + body.stepHeight, z };
  const floor = body.footing(x, y, z);
  const ceiling = knee.y + (solids.raycast(knee, UP)?.distance ?? Infinity);
  const [drop, headroom] = [y - floor, ceiling - floor];
  if (headroom < LEAST_ROOM_HEIGHT * body.height || drop > MOST_MARKER_OFFSET + SAME_UNITS) return false;
  if (Math.abs(2 * drop - headroom) > SAME_UNITS) return true;
  // The point is at the box's own middle, which says nothing of where its author stands.
  const { min, max } = solids.bounds;
  const isBuiltOn = max.y > ceiling + body.stepHeight;
  return !isBuiltOn && Math.min(max.x - min.x, max.z - min.z) <= SLAB_WIDTH * headroom;
}
