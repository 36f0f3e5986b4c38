import { mapIds, type Ground, type Vec2, type Vec3, type World } from '@tidewake/schema';
import type { BakedMap, MovementRules } from '@tidewake/schema/internal';
import { HeroCollider, type Obstacles } from '../collision/hero-collider.ts';
import { Colliders } from '../collision/colliders.ts';
import { floorBelow } from '../collision/floor-below.ts';
import { HeightGrid, gridSide } from '../collision/height-grid.ts';
import { StillSolids, type Solids } from '../collision/solids.ts';
import { sweepSphere } from '../collision/sweep.ts';
import { MoverGrid } from '../movers/mover-grid.ts';
import { createMovers, type Mover } from '../movers/mover.ts';
import { MovingSolids, type MoverFilter } from '../movers/moving-solids.ts';
import { createPose, toWorld } from '../movers/pose.ts';
import { START_TIME, type MapTime } from '../movers/switches.ts';
import { groundDistance, lengthOf } from '../plane.ts';
import { unpackHeights } from './pack-heights.ts';
import { dryHeight } from './water-marks.ts';

const PUSH_PASSES = 6;

const pose = createPose();

/**
 * A map. Server and client each make it from the same baked file, and get the same numbers. The maps of a room or a
 * connection are bound to its time, and every query meets the movers where they are then.
 */
export interface GameMap extends Ground {
  /** On a map with no terrain, this is one level cell that nothing stands on. */
  readonly ground: HeightGrid;
  /** The boxes and cylinders that props and features have set on the map. */
  readonly colliders: Colliders;
  /** The solid triangles of its level and props. */
  readonly solids: Solids;
  /** Its parts that move. `motion.mover` is an index into these. */
  readonly movers: readonly Mover[];
  /** Finds the movers that ever come near a place. */
  readonly moverGrid: MoverGrid;
  /** The time at which it sees its movers. It means nothing on a map that has none. */
  readonly time: MapTime;
  /** The same map with no mover solid. All rooms share it. */
  readonly still: GameMap;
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
  const solids = new StillSolids(map.solids);
  const movers = createMovers(map.movers);
  const queries = queriesOf({ terrain, colliders, solids, movers }, ground, movement);
  const { body } = queries;
  const home = { ...map.home, map: index };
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

  const parts = {
    ...queries,
    id,
    index,
    size,
    hasTerrain: terrain !== undefined,
    ground,
    colliders,
    movers,
    moverGrid: new MoverGrid(movers, size),
    time: START_TIME,
    placeOf: placesAt(movers, START_TIME),
    home,
    water,
    markers: map.markers.map((marker) => ({ ...marker, map: index })),
    layouts,
    isReachable,
    heightAt: (x: number, z: number) => ground.heightAt(x, z),
    nearestShore: (x: number, z: number) => ({ ...(nearest((shore ??= findShore()), { x, z }) ?? home) }),
  } satisfies Omit<GameMap, 'still'>;
  const still = parts as typeof parts & { still: GameMap };
  still.still = still;
  if (!home.ride) home.y = body.footing(home.x, home.y, home.z);
  return still;
}

/**
 * A map that meets its movers where they are at a time. It reads `time` at every query, so bind once and change that.
 * @param counts which movers are solid. With none, all are.
 */
export function bindMap({ still }: GameMap, time: MapTime, counts?: MoverFilter): GameMap {
  const { hasTerrain, ground, colliders, movers, moverGrid, body } = still;
  if (movers.length === 0) return still;
  const solids = new MovingSolids(still.solids, moverGrid, time, counts);
  const obstacles = { terrain: hasTerrain ? ground : undefined, colliders, solids, movers };
  return { ...still, ...queriesOf(obstacles, ground, body.rules), time, placeOf: placesAt(movers, time) };
}

function placesAt(movers: readonly Mover[], time: MapTime): GameMap['placeOf'] {
  return (marker, tick = time.tick) => {
    const { ride } = marker;
    if (!ride) return marker;
    return toWorld(movers[ride.mover]!.poseAt(tick, time.switches, pose), ride, { x: 0, y: 0, z: 0 });
  };
}

/** The parts of a map that depend on what is solid. */
function queriesOf(
  obstacles: Obstacles,
  ground: HeightGrid,
  rules: MovementRules,
): Pick<GameMap, 'solids' | 'body' | 'floorBelow' | 'isClear' | 'pushOut' | 'sweep'> {
  const body = new HeroCollider(obstacles, rules);
  return {
    solids: obstacles.solids,
    body,
    floorBelow: (x, y, z) => floorBelow(obstacles, body.flank, x, y, z),
    isClear: (x, z, radius, y = ground.heightAt(x, z)) => body.isClear(x, y, z, radius),
    pushOut(point, radius) {
      const y = point.y ?? ground.heightAt(point.x, point.z);
      let passes = 0;
      while (passes < PUSH_PASSES && body.pushOnce(point, y, radius, false)) passes++;
      return passes > 0;
    },
    sweep: (from, to, radius, waterLevel) => sweepSphere(obstacles, from, to, radius, waterLevel),
  };
}

/** Works something out once for each map, however many rooms or bots ask. `workOut` is given the `still` map. */
export function perMap<Result>(workOut: (map: GameMap) => Result): (map: GameMap) => Result {
  const results = new WeakMap<GameMap, Result>();
  return ({ still: map }) => {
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
