import type { Vec3 } from '@tidewake/schema';
import type { MovementRules } from '@tidewake/schema/internal';
import type { Solids } from '../collision/solids.ts';
import { Triangle } from '../collision/triangle.ts';
import { groundDistance } from '../plane.ts';
import type { GameMap } from './game-map.ts';
import { createRandom } from './random.ts';
import { isEnclosed } from './standing-spot.ts';

const SAMPLES = 3000;
/** Samples are strewn at random, so some neighbours are this much farther apart than the usual. */
const REACH_IN_SPACINGS = 2.5;
const ELBOW_ROOM_UNITS = [2, 1.3, 0.8];
/** A gap in a floor that is narrower than this, as between planks, is no drop. */
const CRACK_UNITS = 0.1;
const COMPASS = Array.from(
  { length: 8 },
  (_, way) => [Math.cos((way * Math.PI) / 4), Math.sin((way * Math.PI) / 4)] as const,
);
const UP = { x: 0, y: 1, z: 0 };
const DOWN = { x: 0, y: -1, z: 0 };
/** Takes a ray past the triangle that it has hit. */
const GAP_UNITS = 0.01;
/** A spot that is nearer than this to a drop is on a ledge, or on top of a wall. */
const LEDGE_UNITS = 0.8;
/** All of these can be stood on, but only a floor is where anyone means a game to start. */
const WORTH = { floor: 1, roof: 0.2, ledge: 0.05, inside: 0.001 };

/** A roomy spot near the middle of the largest floor. Undefined if there is nowhere to stand. */
export function spotOnLargestFloor(
  { solids, body, floorBelow }: GameMap,
  { radius, height }: MovementRules,
): Vec3 | undefined {
  const isFloor = (x: number, y: number, z: number) => Math.abs(body.footing(x, y, z) - y) < body.stepHeight;
  const hasFloorAround = ({ x, y, z }: Vec3) =>
    [-LEDGE_UNITS, LEDGE_UNITS].every((way) => isFloor(x + way, y, z) && isFloor(x, y, z + way));
  const chestOver = ({ x, y, z }: Vec3) => ({ x, y: y + height / 2, z });

  /** Whether there is a floor to stand on further down. The inside of a thick slab is none. */
  function isOverRoom({ x, y: top, z }: Vec3): boolean {
    let y = top - height;
    for (let hit; (hit = solids.raycast({ x, y, z }, DOWN)); y -= GAP_UNITS) {
      y -= hit.distance;
      if (!hit.isFromBehind && body.isClear(x, y, z, radius) && !isEnclosed(solids, chestOver({ x, y, z })))
        return true;
    }
    return false;
  }

  function worth(sample: Sample): number {
    const chest = chestOver(sample);
    const isCovered = solids.raycast(chest, UP) !== undefined;
    // A cube that has lost its top is a room whose floor faces down.
    if ((isCovered && !sample.facesUp) || isEnclosed(solids, chest)) return WORTH.inside;
    if (!hasFloorAround(sample)) return WORTH.ledge;
    return !isCovered && isOverRoom(sample) ? WORTH.roof : WORTH.floor;
  }

  const { samples, spacing } = sampleFloors(solids, body.flank);
  const standable = samples
    .filter(({ x, y, z }) => Math.abs(body.footing(x, y, z) - y) < 0.01 && body.isClear(x, y, z, radius))
    .map((sample) => ({ ...sample, worth: worth(sample) }));
  const adjoin = (a: Vec3, b: Vec3) =>
    Math.abs(a.y - b.y) < body.stepHeight &&
    (floorBelow((a.x + b.x) / 2, a.y + body.stepHeight, (a.z + b.z) / 2) ?? -Infinity) >
      a.y - body.stepHeight;
  const worthOf = (floor: typeof standable) => floor.reduce((sum, spot) => sum + spot.worth, 0);
  const [spots] = connectedGroups(standable, REACH_IN_SPACINGS * spacing, adjoin).toSorted(
    (a, b) => worthOf(b) - worthOf(a),
  );
  if (!spots) return undefined;

  const mean = (axis: 'x' | 'z') => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const middle = { x: mean('x'), z: mean('z') };
  const outside = spots.filter((spot) => spot.worth > WORTH.inside);
  const best = (outside.length > 0 ? outside : spots).toSorted(
    (a, b) => groundDistance(a, middle) - groundDistance(b, middle),
  );
  const isRoomy = ({ x, y, z }: Vec3, room: number) =>
    body.isClear(x, y, z, room) &&
    COMPASS.every(([dx, dz]) => {
      const hasFloor = (away: number) =>
        (floorBelow(x + dx * away, y + body.stepHeight, z + dz * away) ?? -Infinity) > y - body.stepHeight;
      for (let away = room; away > 0; away -= 3 * CRACK_UNITS)
        if (!hasFloor(away) && !hasFloor(away - CRACK_UNITS)) return false;
      return true;
    });
  const { x, y, z } =
    ELBOW_ROOM_UNITS.map((room) => best.find((spot) => isRoomy(spot, room))).find(Boolean) ?? best[0]!;
  return { x, y, z };
}

/** Spots can adjoin only within `reach` of each other, as seen from above. */
function connectedGroups<Spot extends Vec3>(
  spots: readonly Spot[],
  reach: number,
  adjoin: (a: Spot, b: Spot) => boolean,
): Spot[][] {
  const rowOf = ({ z }: Spot) => Math.floor(z / reach);
  const leftByRow = new Map(spots.map((spot) => [rowOf(spot), new Set<Spot>()]));
  for (const spot of spots) leftByRow.get(rowOf(spot))!.add(spot);
  const take = (spot: Spot) => leftByRow.get(rowOf(spot))!.delete(spot);

  return spots.flatMap((first) => {
    if (!take(first)) return [];
    const group = [first];
    for (const member of group)
      for (const offset of [-1, 0, 1])
        for (const other of leftByRow.get(rowOf(member) + offset) ?? [])
          if (groundDistance(member, other) < reach && adjoin(member, other) && take(other))
            group.push(other);
    return [group];
  });
}

type Sample = Vec3 & { facesUp: boolean };

/** Points spread evenly over every triangle that is level enough to stand on. */
function sampleFloors(solids: Solids, steepest: number): { samples: Sample[]; spacing: number } {
  const triangle = new Triangle();
  const areaOf = (index: number) =>
    solids.read(index, triangle).slope <= steepest ? Math.abs(triangle.facingUp) : 0;
  let total = 0;
  for (let index = 0; index < solids.count; index++) total += areaOf(index);

  const random = createRandom(1);
  const samples: Sample[] = [];
  let covered = 0;
  for (let index = 0; index < solids.count; index++) {
    covered += areaOf(index);
    while (samples.length + 0.5 < (SAMPLES * covered) / total) {
      const [outward, across] = [Math.sqrt(random()), random()];
      const { points } = triangle;
      const on = (axis: number) =>
        points[axis]! * (1 - outward) +
        outward * (points[3 + axis]! * (1 - across) + points[6 + axis]! * across);
      samples.push({ x: on(0), y: on(1), z: on(2), facesUp: triangle.facingUp > 0 });
    }
  }
  return { samples, spacing: Math.sqrt(total / 2 / SAMPLES) };
}
