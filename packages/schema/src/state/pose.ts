import { t } from '@colyseus/schema';

const CELL_SIZE = 64;
const STEPS_PER_UNIT = 64;
const STEPS_PER_CELL = CELL_SIZE * STEPS_PER_UNIT;
const CELLS_FROM_ORIGIN = 128;
const YAW_STEPS = 256;

/**
 * Where something is and which way it faces, to 1/64 u and 1.4°. Spread these into the schema of anything that
 * moves. A run changes only `spot`, so it costs one field a patch.
 */
export const poseFields = () => ({
  /** Which 64 u square of the map: 8 bits for each axis. */
  cell: t.uint16().default(0),
  /** 12 bits of x and 12 of z within the cell, and 8 of yaw. */
  spot: t.uint32().default(0),
  /** Height above the terrain, or above 0 on a map that has none. It may be negative. */
  lift: t.number().default(0),
  /** The index of its map. Left out for the first, where it then costs nothing. */
  map: t.uint8().optional(),
});

export interface PackedPose {
  cell: number;
  spot: number;
  lift: number;
  map?: number | undefined;
  /** The index of a mover, if the pose is in its frame. `lift` is then the height in that frame. */
  mover?: number | undefined;
}

export interface Pose {
  x: number;
  z: number;
  yaw: number;
  lift: number;
}

const toSteps = (units: number): number =>
  Math.round(units * STEPS_PER_UNIT) + CELLS_FROM_ORIGIN * STEPS_PER_CELL;
const toUnits = (cell: number, steps: number): number =>
  (cell - CELLS_FROM_ORIGIN) * CELL_SIZE + steps / STEPS_PER_UNIT;

/**
 * Sets the fields of `poseFields()`. `yaw` is in radians, `lift` is the height above the terrain, and `map` is a
 * map's index.
 */
export function writePose(out: PackedPose, x: number, z: number, yaw: number, lift = 0, map = 0): void {
  const stepsX = toSteps(x);
  const stepsZ = toSteps(z);
  const stepsYaw = Math.round((yaw / (2 * Math.PI)) * YAW_STEPS) & 0xff;
  out.cell = ((stepsX >> 12) << 8) | (stepsZ >> 12);
  out.spot = (((stepsX & 0xfff) << 20) | ((stepsZ & 0xfff) << 8) | stepsYaw) >>> 0;
  out.lift = Math.round(lift * STEPS_PER_UNIT) | 0;
  if (map !== (out.map ?? 0)) out.map = map;
}

/** The yaw comes back between −π and π. */
export function readPose({ cell, spot, lift }: PackedPose, out: Pose): Pose {
  out.x = toUnits(cell >> 8, spot >>> 20);
  out.z = toUnits(cell & 0xff, (spot >>> 8) & 0xfff);
  out.yaw = (((spot << 24) >> 24) / YAW_STEPS) * 2 * Math.PI;
  out.lift = lift / STEPS_PER_UNIT;
  return out;
}
