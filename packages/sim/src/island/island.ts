import type { BakedMap, Ground, Vec2, Vec3, World } from '@tidewake/schema';
import { groundDistance, lengthOf } from '../plane.ts';
import { Colliders } from './colliders.ts';
import { HeightGrid, gridSide } from './height-grid.ts';
import { unpackHeights } from './pack-heights.ts';
import { sweepSphere } from './sweep.ts';
import { dryHeight } from './water-marks.ts';

/** The map. Server and client each make it from the same baked file, and get the same numbers. */
export interface Island extends Ground {
  readonly ground: HeightGrid;

  /** Moves a circle out of what is solid and onto the map. Says whether it had to. */
  pushOut(this: void, point: Vec2, radius: number): boolean;
  /** Whether a hero can walk from home to this point of the grid while the water is at its lowest. */
  isReachable(this: void, index: number): boolean;
  /** The nearest waterside spot that stays dry at high water and from which a hero can walk home. */
  nearestShore(this: void, x: number, z: number): Vec3;
  /** How far a sphere gets before it hits ground, scenery or water, where 1 is all the way. */
  sweep(this: void, from: Vec3, to: Vec3, radius: number, waterLevel: number): number;
}

export function createIsland(map: BakedMap, { movement }: World): Island {
  const { size, water, layouts } = map;
  const ground = new HeightGrid(size, unpackHeights(map.heights, gridSide(size)));
  const colliders = new Colliders(size);
  for (const collider of map.colliders) colliders.add(collider);
  const home = { x: map.home.x, y: ground.heightAt(map.home.x, map.home.z), z: map.home.z };
  let stepsFromHome: Int32Array | undefined;
  let shore: Vec3[] | undefined;

  function walkFromHome(): Int32Array {
    // With this much room at two neighbouring points, a hero also fits all along the line between them.
    const room = lengthOf(movement.radius, ground.spacing / 2);
    const deepest = water ? water.lowLevel - water.wadeDepth : -Infinity;
    return ground.stepsFrom(
      [ground.indexNear(home.x, home.z)],
      (index) => ground.yOf(index) > deepest && colliders.isClear(ground.xOf(index), ground.zOf(index), room),
    );
  }
  const isReachable = (index: number) => (stepsFromHome ??= walkFromHome())[index]! >= 0;

  function findShore(): Vec3[] {
    const stepsInland = ground.stepsFrom(
      ground.indicesWhere((index) => ground.yOf(index) < dryHeight(water)),
    );
    return ground
      .indicesWhere((index) => stepsInland[index] === 1 && isReachable(index))
      .map((index) => ground.pointOf(index));
  }

  return {
    size,
    ground,
    home,
    water,
    layouts,
    isReachable,
    heightAt: (x, z) => ground.heightAt(x, z),
    pushOut: (point, radius) => colliders.pushOut(point, radius),
    isClear: (x, z, radius) => colliders.isClear(x, z, radius),
    nearestShore: (x, z) => ({ ...(nearest((shore ??= findShore()), { x, z }) ?? home) }),
    sweep: (from, to, radius, waterLevel) => sweepSphere(ground, colliders, from, to, radius, waterLevel),
  };
}

/** Works something out once for each map, however many rooms or bots ask. */
export function perIsland<Result>(workOut: (island: Island) => Result): (island: Island) => Result {
  const results = new WeakMap<Island, Result>();
  return (island) => {
    if (!results.has(island)) results.set(island, workOut(island));
    return results.get(island) as Result;
  };
}

function nearest(points: readonly Vec3[], to: Vec2): Vec3 | undefined {
  let best: Vec3 | undefined;
  let least = Infinity;
  for (const point of points) {
    const distance = groundDistance(point, to);
    if (distance < least) [best, least] = [point, distance];
  }
  return best;
}
