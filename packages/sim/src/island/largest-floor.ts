import type { MovementRules, Vec3 } from '@tidewake/schema';
import type { Solids } from '../collision/solids.ts';
import { Triangle } from '../collision/triangle.ts';
import { groundDistance } from '../plane.ts';
import type { Island } from './island.ts';
import { createRandom } from './random.ts';
import { isEnclosed } from './standing.ts';

const SAMPLES = 3000;
/** Samples are strewn at random, so some neighbours are this much farther apart than the usual. */
const REACH_IN_SPACINGS = 2.5;
const ELBOW_ROOM_UNITS = [2, 1.3, 0.8];
const UP = { x: 0, y: 1, z: 0 };

/** A roomy spot near the middle of the largest floor. Undefined if there is nowhere to stand. */
export function spotOnLargestFloor(
  { solids, body, floorBelow }: Island,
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

  const { samples, spacing } = sampleFloors(solids, body.flank);
  const standable = samples
    .filter(({ x, y, z }) => Math.abs(body.footing(x, y, z) - y) < 0.01 && body.isClear(x, y, z, radius))
    .map((sample) => ({ ...sample, worth: worth(sample) }));
  const isFloor = (x: number, y: number, z: number) => Math.abs(body.footing(x, y, z) - y) < body.stepHeight;
  const adjoin = (a: Vec3, b: Vec3) =>
    groundDistance(a, b) < REACH_IN_SPACINGS * spacing &&
    Math.abs(a.y - b.y) < body.stepHeight &&
    (floorBelow((a.x + b.x) / 2, a.y + body.stepHeight, (a.z + b.z) / 2) ?? -Infinity) >
      a.y - body.stepHeight;
  const worthOf = (floor: typeof standable) => floor.reduce((sum, spot) => sum + spot.worth, 0);
  const [spots] = connectedGroups(standable, adjoin).toSorted((a, b) => worthOf(b) - worthOf(a));
  if (!spots) return undefined;

  const mean = (axis: 'x' | 'z') => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const middle = { x: mean('x'), z: mean('z') };
  const ranked = spots.toSorted(
    (a, b) => b.worth - a.worth || groundDistance(a, middle) - groundDistance(b, middle),
  );
  const isRoomy = ({ x, y, z }: Vec3, room: number) =>
    body.isClear(x, y, z, room) &&
    [-room, -room / 2, room / 2, room].every(
      (offset) => isFloor(x + offset, y, z) && isFloor(x, y, z + offset),
    );
  const best = ranked.filter((spot) => spot.worth === ranked[0]!.worth);
  const { x, y, z } =
    ELBOW_ROOM_UNITS.map((room) => best.find((spot) => isRoomy(spot, room))).find(Boolean) ?? best[0]!;
  return { x, y, z };
}

function connectedGroups<Item>(items: readonly Item[], adjoin: (a: Item, b: Item) => boolean): Item[][] {
  const left = new Set(items);
  const groups: Item[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const member of group)
      for (const other of left) if (adjoin(member, other) && left.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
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
