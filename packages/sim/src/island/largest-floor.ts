import type { MovementRules, Vec3 } from '@tidewake/schema';
import type { Body } from '../collision/body.ts';
import type { Solids } from '../collision/solids.ts';
import { Triangle } from '../collision/triangle.ts';
import { groundDistance } from '../plane.ts';
import { createRandom } from './random.ts';
import { isEnclosed } from './standing.ts';

const SAMPLES = 3000;
/** Points whose heights round to the same multiple of this are one floor. */
const FLOOR_UNITS = 0.5;
const ELBOW_ROOM_UNITS = 1.5;
const UP = { x: 0, y: 1, z: 0 };

/** A roomy spot near the middle of the largest floor. Undefined if there is nowhere to stand. */
export function spotOnLargestFloor(
  solids: Solids,
  body: Body,
  { radius, height }: MovementRules,
): Vec3 | undefined {
  /** A roof, an underside or the inside of a block can be stood on, but is not where anyone means a game to start. */
  function worth({ x, y, z, facesUp }: Sample): number {
    const chest = { x, y: y + height / 2, z };
    if (!facesUp || isEnclosed(solids, chest)) return 0.01;
    const below = body.footing(x, y - height, z);
    const isOverRoom = below > body.bottom && body.isClear(x, below, z, radius);
    return isOverRoom && !solids.raycast(chest, UP) ? 0.2 : 1;
  }

  const floors = new Map<number, { worth: number; spots: (Vec3 & { worth: number })[] }>();
  for (const sample of sampleFloors(solids, body.flank)) {
    const { x, y, z } = sample;
    if (Math.abs(body.footing(x, y, z) - y) > 0.01 || !body.isClear(x, y, z, radius)) continue;
    const level = Math.round(y / FLOOR_UNITS);
    const floor = floors.get(level) ?? { worth: 0, spots: [] };
    const spot = { x, y, z, worth: worth(sample) };
    floor.worth += spot.worth;
    floor.spots.push(spot);
    floors.set(level, floor);
  }
  const spots = [...floors.values()].toSorted((a, b) => b.worth - a.worth)[0]?.spots;
  if (!spots) return undefined;

  const mean = (axis: 'x' | 'z') => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const middle = { x: mean('x'), z: mean('z') };
  const ranked = spots.toSorted(
    (a, b) => b.worth - a.worth || groundDistance(a, middle) - groundDistance(b, middle),
  );
  const isFloor = (x: number, y: number, z: number) => Math.abs(body.footing(x, y, z) - y) < FLOOR_UNITS;
  const isRoomy = ({ x, y, z }: Vec3) =>
    body.isClear(x, y, z, ELBOW_ROOM_UNITS) &&
    [-ELBOW_ROOM_UNITS, ELBOW_ROOM_UNITS].every(
      (offset) => isFloor(x + offset, y, z) && isFloor(x, y, z + offset),
    );
  const { x, y, z } = ranked.find((spot) => spot.worth === ranked[0]!.worth && isRoomy(spot)) ?? ranked[0]!;
  return { x, y, z };
}

type Sample = Vec3 & { facesUp: boolean };

/** Points spread evenly over every triangle that is level enough to stand on. */
function sampleFloors(solids: Solids, steepest: number): Sample[] {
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
  return samples;
}
