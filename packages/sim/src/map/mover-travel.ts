// How far and how fast a baked mover goes, for the checks at loading.
import { TICK_HZ } from '@tidewake/schema';
import { NUMBERS_PER_POSE, type BakedMover } from '@tidewake/schema/internal';
import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { unpackTriangles } from '../collision/pack-triangles.ts';
import { transformTriangles } from './place-triangles.ts';

const UNSCALED = new Vector3(1, 1, 1);
/** Towards the faces, edges and corners of a cube. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => new Vector3(x, y, z))))
  .filter((way) => way.lengthSq() > 0);

/** The outermost of many points. */
class Outline {
  private readonly farthest = DIRECTIONS.map((way) => ({ way, reach: -Infinity, point: new Vector3() }));

  add(point: Vector3): void {
    for (const each of this.farthest) {
      const reach = each.way.dot(point);
      if (reach <= each.reach) continue;
      each.reach = reach;
      each.point.copy(point);
    }
  }

  get points(): Vector3[] {
    const points = this.farthest.filter(({ reach }) => reach > -Infinity).map(({ point }) => point);
    return points.filter((point, at) => points.findIndex((other) => other.equals(point)) === at);
  }
}

export function matrixOfPose({ poses }: Pick<BakedMover, 'poses'>, index: number): Matrix4 {
  const at = NUMBERS_PER_POSE * index;
  const rotation = new Quaternion().fromArray(poses, at + 3).normalize();
  return new Matrix4().compose(new Vector3().fromArray(poses, at), rotation, UNSCALED);
}

/** A mover, and then each that carries it. */
const chainOf = (mover: BakedMover, movers: readonly BakedMover[]): BakedMover[] => [
  mover,
  ...(mover.parent === undefined ? [] : chainOf(movers[mover.parent]!, movers)),
];

/** Takes a mover's own frame to the map, at one of its poses. The movers that carry it are at their first. */
export function matrixOnMap(mover: BakedMover, movers: readonly BakedMover[], index: number): Matrix4 {
  const [, ...carriers] = chainOf(mover, movers);
  return carriers.reduce(
    (matrix, each) => matrix.premultiply(matrixOfPose(each, 0)),
    matrixOfPose(mover, index),
  );
}

/**
 * The part of the map that a mover's solids can reach, and the speed of their fastest point. A mover and its parent
 * keep their own time, so this takes it that any pose of one can meet any pose of the other.
 */
export function travelOf(
  mover: BakedMover,
  movers: readonly BakedMover[],
): { bounds: Box3; unitsPerSecond: number } {
  const { positions } = unpackTriangles(mover.solids);
  const point = new Vector3();
  let outline = new Outline();
  for (let at = 0; at < positions.length; at += 3) outline.add(point.fromArray(positions, at));

  let unitsPerSecond = 0;
  for (const link of chainOf(mover, movers)) {
    const { points } = outline;
    const before = points.map((each) => each.clone());
    const [count, jumps] = [link.poses.length / NUMBERS_PER_POSE, new Set(link.jumps)];
    let longestStep = 0;
    outline = new Outline();
    for (let index = 0; index < count; index++) {
      const matrix = matrixOfPose(link, index);
      const isSmooth = index > 0 && !jumps.has(index - 1);
      points.forEach((each, at) => {
        outline.add(point.copy(each).applyMatrix4(matrix));
        if (isSmooth) longestStep = Math.max(longestStep, point.distanceTo(before[at]!));
        before[at]!.copy(point);
      });
    }
    unitsPerSecond += (longestStep * (count - 1) * TICK_HZ) / link.durationTicks;
  }
  return { bounds: new Box3().setFromPoints(outline.points), unitsPerSecond };
}

/** How far a box reaches from the origin, along any one axis. */
export const reachOf = (box: Box3): number =>
  box.isEmpty() ? 0 : Math.max(...box.max.toArray(), ...box.min.toArray().map(Math.abs));

/** The solid triangles of each mover on the map, when all are at their first keys. */
export function trianglesAtStart(movers: readonly BakedMover[]): Float32Array[] {
  return movers.map((mover) => {
    const { positions, indices } = unpackTriangles(mover.solids);
    const own = new Float32Array(3 * indices.length).map(
      (_, at) => positions[3 * indices[Math.floor(at / 3)]! + (at % 3)]!,
    );
    return transformTriangles(own, matrixOnMap(mover, movers, 0));
  });
}
