import { createNoise, type GameMap } from '@tidewake/sim';
import { MathUtils } from 'three';

/** How far a point lies inside each kind of ground, in units. Negative outside. */
export interface Cover {
  /** Where plants grow. */
  grass: number;
  /** Trodden ground, on paths. */
  earth: number;
  /** Below the high-water mark. */
  damp: number;
  /** The lowest ground that the water uncovers. */
  mud: number;
}

/** How far inside a path a point lies, in units. Negative outside. */
export type Path = (x: number, z: number) => number;

/** Beyond this the distance to a border changes nothing that is drawn. */
const FAR = 4;
/** Water so far down that grass grows everywhere. */
const DRY = { lowLevel: -1e6, highLevel: -1e6 };

/** Rise over run. It has a floor, since heights are divided by it. */
export function slopeAt({ heightAt }: GameMap, x: number, z: number): number {
  const rise = Math.hypot(heightAt(x + 1, z) - heightAt(x - 1, z), heightAt(x, z + 1) - heightAt(x, z - 1));
  return Math.max(0.012, rise / 2);
}

/** Says what grows or lies on the ground. The terrain's paint and the plants on it both go by this. */
export function createCover(
  map: GameMap,
  seed: number,
  paths: readonly Path[],
): (x: number, z: number) => Cover {
  const { lowLevel, highLevel } = map.water ?? DRY;
  const noise = createNoise(seed + 10);

  return (x, z) => {
    const y = map.heightAt(x, z);
    const slope = Math.max(0.06, slopeAt(map, x, z));
    const above = (height: number) => MathUtils.clamp((y - height) / slope, -FAR, FAR);
    const grass = above(highLevel + 0.95 + 0.2 * noise(x, z, 9));
    return {
      grass,
      earth: grass > -FAR ? Math.max(-FAR, ...paths.map((path) => path(x, z))) : -FAR,
      damp: -above(highLevel + 0.05),
      mud: -above(MathUtils.lerp(lowLevel, highLevel, 0.42 + 0.06 * noise(x, z, 11))),
    };
  };
}
