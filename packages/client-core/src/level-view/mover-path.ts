import { NUMBERS_PER_POSE } from '@tidewake/schema/internal';
import type { Mover } from '@tidewake/sim/internal';
import { Box3, Quaternion, Vector3 } from 'three';

/** A mover whose middle goes less far than this turns on the spot. */
const LEAST_TRAVEL_UNITS = 0.3;

/** In the mover's own frame. One that is only seen has its origin there. */
export const middleOf = ({ solids }: Mover): Vector3 => solids.bounds.getCenter(new Vector3());

/**
 * The way that a mover goes in its parent's frame, as the two ends of each of many lines. It is that of its middle, or
 * of a corner if it turns on the spot. A jump leaves a gap.
 */
export function pathOf(mover: Mover): Vector3[] {
  const { poses, jumps } = mover.baked;
  const [rotation, place] = [new Quaternion(), new Vector3()];
  const trace = (point: Vector3) =>
    Array.from({ length: poses.length / NUMBERS_PER_POSE }, (_, index) => {
      rotation.fromArray(poses, index * NUMBERS_PER_POSE + 3).normalize();
      return point
        .clone()
        .applyQuaternion(rotation)
        .add(place.fromArray(poses, index * NUMBERS_PER_POSE));
    });

  let points = trace(middleOf(mover));
  const { bounds } = mover.solids;
  const travel = new Box3().setFromPoints(points).getSize(place).length();
  if (travel < LEAST_TRAVEL_UNITS && !bounds.isEmpty()) points = trace(bounds.max);
  const gaps = new Set(jumps);
  return points.slice(1).flatMap((point, index) => (gaps.has(index) ? [] : [points[index]!, point]));
}
