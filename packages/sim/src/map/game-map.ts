import { mapIds, type Ground, type Vec2, type Vec3, type World } from '@tidewake/schema';
import type { BakedMap } from '@tidewake/schema/internal';
import { HeroCollider, type Obstacles } from '../collision/hero-collider.ts';
import { Colliders } from '../collision/colliders.ts';
import { floorBelow } from '../collision/floor-below.ts';
import { HeightGrid, gridSide } from '../collision/height-grid.ts';
import { Solids } from '../collision/solids.ts';
import { sweepSphere } from '../collision/sweep.ts';
import { groundDistance, lengthOf } from '../plane.ts';
import { unpackHeights } from './pack-heights.ts';
import { dryHeight } from './water-marks.ts';

const PUSH_PASSES = 6;

/** A map. Server and client each make it from the same baked file, and get the same numbers. */
export interface GameMap extends Ground {
  /** On a map with no terrain, this is one level cell that nothing stands on. */
  readonly ground: HeightGrid;
  /** The boxes and cylinders that props and features have set on the map. */
  readonly colliders: Colliders;
  /** The solid triangles of its level and props. */
  readonly solids: Solids;
  /** A hero's shape, tested against all that is solid here. `floorUnder` and `travel` cover most uses. */
  readonly body: HeroCollider;

  /**
   * Moves a circle out of what is solid and onto the map, and says whether it had to. With no `y`, it is on the
   * terrain. Move the circle by at most `radius` between calls.
   */
  pushOut(this: void, point: Vec2 & { y?: number }, radius: number): boolean;
  /** Whether a hero can walk over the terrain between home and this point of the grid, at the lowest water. */
  isReachable(this: void, index: number): boolean;
  /** The nearest waterside spot that stays dry at high water and from which a hero can walk home. */
  nearestShore(this: void, x: number, z: number): Vec3;
  /** How far a sphere gets before it hits something solid or the water, where 1 is all the way. */
  sweep(this: void, from: Vec3, to: Vec3, radius: number, waterLevel: number): number;
}

export function createMap(map: BakedMap, world: World): GameMap {
  const { id, size, water, layouts, heights } = map;
  const { movement } = world;
  const index = mapIds(world).indexOf(id);
  const terrain = heights && new HeightGrid(size, unpackHeights(heights, gridSide(size)));
  const ground = terrain ?? HeightGrid.from(1, () => 0);
  const colliders = new Colliders(size);
  for (const collider of map.colliders) colliders.add(collider);
  const obstacles: Obstacles = { terrain, colliders, solids: new Solids(map.solids) };
  const body = new HeroCollider(obstacles, movement);
  const { x: homeX, y: homeY, z: homeZ } = map.home;
  const home = { x: homeX, y: body.footing(homeX, homeY, homeZ), z: homeZ, map: index };
  let stepsFromHome: Int32Array | undefined;
  let shore: Vec3[] | undefined;

  function walkFromHome(): Int32Array {
    // With this much room at two neighbouring points, a hero also fits all along the line between them.
    const room = lengthOf(movement.radius, ground.spacing / 2);
    const deepest = water ? water.lowLevel - water.wadeDepth : -Infinity;
    return ground.stepsFrom(
      [ground.indexNear(home.x, home.z)],
      (to, from) =>
        ground.yOf(to) > deepest &&
        ground.slopeBetween(from, to) <= body.steepest &&
        body.isClear(ground.xOf(to), ground.yOf(to), ground.zOf(to), room),
    );
  }
  const isReachable = (point: number) =>
    terrain !== undefined && (stepsFromHome ??= walkFromHome())[point]! >= 0;

  function findShore(): Vec3[] {
    const stepsInland = ground.stepsFrom(
      ground.indicesWhere((point) => ground.yOf(point) < dryHeight(water)),
    );
    return ground
      .indicesWhere((point) => stepsInland[point] === 1 && isReachable(point))
      .map((point) => ground.pointOf(point));
  }

  return {
    id,
    index,
    size,
    hasTerrain: terrain !== undefined,
    ground,
    colliders,
    solids: obstacles.solids,
    body,
    home,
    water,
    markers: map.markers.map((marker) => ({ ...marker, map: index })),
    layouts,
    isReachable,
    heightAt: (x, z) => ground.heightAt(x, z),
    floorBelow: (x, y, z) => floorBelow(obstacles, body.flank, x, y, z),
    isClear: (x, z, radius, y = ground.heightAt(x, z)) => body.isClear(x, y, z, radius),
    pushOut(point, radius) {
      const y = point.y ?? ground.heightAt(point.x, point.z);
      let passes = 0;
      while (passes < PUSH_PASSES && body.pushOnce(point, y, radius, false)) passes++;
      return passes > 0;
    },
    nearestShore: (x, z) => ({ ...(nearest((shore ??= findShore()), { x, z }) ?? home) }),
    sweep: (from, to, radius, waterLevel) => sweepSphere(obstacles, from, to, radius, waterLevel),
  };
}

/** Works something out once for each map, however many rooms or bots ask. */
export function perMap<Result>(workOut: (map: GameMap) => Result): (map: GameMap) => Result {
  const results = new WeakMap<GameMap, Result>();
  return (map) => {
    if (!results.has(map)) results.set(map, workOut(map));
    return results.get(map) as Result;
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
