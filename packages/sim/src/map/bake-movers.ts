import { TICK_HZ } from '@tidewake/schema';
import { MOVER_LIMITS, type BakedMover } from '@tidewake/schema/internal';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { packTriangles, type Triangles } from '../collision/pack-triangles.ts';
import { matrixOfPose, reachOf, travelOf } from './mover-travel.ts';
import { FARTHEST_SOLID, boundsOf, transformTriangles } from './place-triangles.ts';

/** A key's time is a 32-bit float. One that is this near a tick is on it. */
export const SAME_SECONDS = 1e-4;
/** A smaller jump is played as a movement. */
const LEAST_JUMP_UNITS = 0.01;
/** An object is said to change its shape if its axes stray by this share of their length. */
const MOST_WARP = 0.05;

/** An animated object or prop, as its author made it. */
export interface MoverDraft {
  name: string;
  /** The mover that carries it, which comes earlier in the list. */
  parent?: MoverDraft | undefined;
  switch?: string | undefined;
  /** From its first key to its last. */
  seconds: number;
  /** The times at which a track steps to its next key. */
  steps: readonly number[];
  /** Takes its own space to its parent's own space, or to the level's. It may scale and mirror. */
  matrixAt(this: void, seconds: number): ArrayLike<number>;
  /** What is solid of it, in its own space. */
  triangles: Triangles;
  source: { node: number } | { prop: number };
}

export interface BakedMovers {
  /** The earlier movers, and then the new ones. */
  movers: BakedMover[];
  /** Why each draft that is beyond a limit was left out. The movers that it carries are left out too. */
  refused: Map<MoverDraft, string>;
  /** Those that a parent's uneven scale would stretch as they turn. They are baked rigid. */
  warped: MoverDraft[];
}

/** @param earlier the movers that the map already has, which count towards its limits */
export function bakeMovers(
  drafts: readonly MoverDraft[],
  earlier: readonly BakedMover[],
  scale = 1,
): BakedMovers {
  const baked: BakedMovers = { movers: [...earlier], refused: new Map(), warped: [] };
  const { movers, refused } = baked;
  const indices = new Map<MoverDraft | undefined, number>();
  for (const draft of drafts) {
    const parent = indices.get(draft.parent);
    if (draft.parent && parent === undefined) continue;
    const tooLarge = whyTooLarge(draft, movers);
    if (tooLarge) {
      refused.set(draft, tooLarge);
      continue;
    }
    const frame =
      parent === undefined
        ? new Matrix4().makeScale(scale, scale, scale)
        : new Matrix4().fromArray(movers[parent]!.source.matrix);
    const { mover, warp } = bakeMover(draft, frame);
    if (parent !== undefined) mover.parent = parent;
    const tooWild = whyTooWild(mover, movers);
    if (tooWild) refused.set(draft, tooWild);
    else {
      indices.set(draft, movers.push(mover) - 1);
      if (warp > MOST_WARP) baked.warped.push(draft);
    }
  }
  return baked;
}

function whyTooLarge({ seconds, triangles }: MoverDraft, movers: readonly BakedMover[]): string | undefined {
  const { count, totalSeconds } = MOVER_LIMITS;
  const sum = (amountOf: (mover: BakedMover) => number) =>
    movers.reduce((total, each) => total + amountOf(each), 0);
  if (movers.length >= count) return `a map has ${count} movers at most`;
  if (seconds > MOVER_LIMITS.seconds + SAME_SECONDS)
    return `the keys span ${Math.ceil(seconds)} s, and the limit is ${MOVER_LIMITS.seconds}`;
  if (seconds + sum(({ durationTicks }) => durationTicks / TICK_HZ) > totalSeconds)
    return `the keys of all of a map's movers span ${totalSeconds} s at most`;
  if (triangles.length / 9 + sum(({ solids }) => solids.corners.length / 3) > MOVER_LIMITS.triangles)
    return `a map's movers have ${MOVER_LIMITS.triangles} solid triangles at most`;
  return undefined;
}

function whyTooWild(mover: BakedMover, movers: readonly BakedMover[]): string | undefined {
  if (!mover.poses.every(Number.isFinite)) return 'a key is not a place or a rotation';
  const { bounds, unitsPerSecond } = travelOf(mover, movers);
  if (reachOf(bounds) > FARTHEST_SOLID)
    return `the path leads ${Math.ceil(reachOf(bounds))} u from the origin, and the limit is ${FARTHEST_SOLID}`;
  if (Math.round(unitsPerSecond) > MOVER_LIMITS.unitsPerSecond)
    return `the fastest point moves at ${Math.round(unitsPerSecond)} u/s, and the limit for what is solid is ${MOVER_LIMITS.unitsPerSecond}`;
  return undefined;
}

/** To a power of two, whose multiples compress well. Adding 0 turns −0 into 0. */
const rounded = (values: readonly number[], steps: number) =>
  values.map((value) => Math.round(value * steps) / steps + 0);

/** @param frame takes the space that the draft moves in to its parent's frame, or to the map */
function bakeMover(draft: MoverDraft, frame: Matrix4): { mover: BakedMover; warp: number } {
  const placedAt = (seconds: number) => new Matrix4().fromArray(draft.matrixAt(seconds)).premultiply(frame);
  const durationTicks = Math.max(1, Math.round(draft.seconds * TICK_HZ * 1000) / 1000);
  const last = Math.ceil(durationTicks);
  // The mover's own frame has the axes of its parent's, at the first key.
  const shape = placedAt(0).setPosition(0, 0, 0);
  const turnOf = turnsFrom(shape);

  const poses: number[] = [];
  let before = new Quaternion();
  let warp = 0;
  for (let index = 0; index <= last; index++) {
    const placed = placedAt((draft.seconds * index) / last);
    const turn = turnOf(placed);
    if (turn.dot(before) < 0) turn.set(-turn.x, -turn.y, -turn.z, -turn.w);
    poses.push(...rounded(placed.elements.slice(12, 15), 2 ** 14), ...rounded(turn.toArray(), 2 ** 20));
    warp = Math.max(warp, warpOf(shape, turn, placed));
    before = turn;
  }

  const triangles = transformTriangles(draft.triangles, shape);
  const { min, max } = boundsOf(triangles);
  const radius = Math.max(1, ...max, ...min.map((least) => -least));
  const probes = axesOf(new Matrix4()).flatMap((axis) => [
    axis.clone().setLength(radius),
    axis.setLength(-radius),
  ]);
  const isJump = (index: number) => {
    const [from, to] = [matrixOfPose({ poses }, index), matrixOfPose({ poses }, (index + 1) % (last + 1))];
    return probes.some(
      (probe) =>
        probe.clone().applyMatrix4(from).distanceTo(probe.clone().applyMatrix4(to)) > LEAST_JUMP_UNITS,
    );
  };
  const poseBefore = (seconds: number) => Math.ceil(((seconds - SAME_SECONDS) / draft.seconds) * last) - 1;
  const stepped = draft.steps.map(poseBefore).filter((index) => index >= 0 && index < last);
  const mover = {
    name: draft.name,
    ...(draft.switch !== undefined && { switch: draft.switch }),
    durationTicks,
    poses,
    jumps: [...new Set([...stepped, ...(draft.switch === undefined ? [last] : [])])]
      .filter(isJump)
      .toSorted((a, b) => a - b),
    solids: packTriangles([triangles]),
    source: { ...draft.source, matrix: shape.toArray() },
  };
  return { mover, warp };
}

const axesOf = (matrix: Matrix4) =>
  [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column));

/**
 * Gives the rotation that takes one matrix to another, whatever they scale or mirror. Where none does so exactly, it
 * follows the object's longest axis, and then its next longest.
 */
function turnsFrom(first: Matrix4): (matrix: Matrix4) => Quaternion {
  const lengths = axesOf(first).map((axis) => axis.length());
  const [longest, next] = [0, 1, 2].toSorted((a, b) => lengths[b]! - lengths[a]!);
  if (lengths[next!] === 0) return () => new Quaternion();
  function attitudeOf(matrix: Matrix4): Quaternion {
    const axes = axesOf(matrix);
    const x = axes[longest!]!.normalize();
    const z = x.clone().cross(axes[next!]!).normalize();
    return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
  }
  const undone = attitudeOf(first).invert();
  return (matrix) => attitudeOf(matrix).multiply(undone).normalize();
}

/** How far the axes of a turned shape are from those of a matrix, as a share of the longest. */
function warpOf(shape: Matrix4, turn: Quaternion, matrix: Matrix4): number {
  const wanted = axesOf(matrix);
  const errors = axesOf(shape).map((axis, column) => axis.applyQuaternion(turn).distanceTo(wanted[column]!));
  return Math.max(...errors) / (shape.getMaxScaleOnAxis() || 1);
}

const MOST_NAMED = 20;

/** A warning for each reason that movers stand still. `where` follows their names. */
export function describeRefused(refused: ReadonlyMap<MoverDraft, string>, where: string): string[] {
  return [...new Set(refused.values())].map((reason) => {
    const names = [...refused].filter(([, why]) => why === reason).map(([{ name }]) => name);
    return `${listNames(names)} ${where} will stand still: ${reason}`;
  });
}

/** Quoted, and cut short if there are very many. */
export function listNames(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return (
    names
      .slice(0, MOST_NAMED)
      .map((name) => `"${name}"`)
      .join(', ') + more
  );
}
