import type { Prop, Vec2, Vec3, World } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import { pitchCamp, placeBeacon } from './camp.ts';
import { Colliders } from './colliders.ts';
import { HeightGrid } from './height-grid.ts';
import { SPAWN_RADIUS, chooseHome, dryHeight } from './home.ts';
import { createNoise } from './noise.ts';
import type { Piece } from './pieces.ts';
import { Site } from './site.ts';
import { survey, type FlatSpot } from './survey.ts';
import { sweepSphere } from './sweep.ts';
import { plannedCamp, shapeTerrain } from './terrain.ts';
import { layTrails, type Trail } from './trails.ts';
import { scatterWilds } from './wilds.ts';

/** The map. Server and client each build it from the same data, and get the same numbers. */
export interface Island {
  readonly size: number;
  readonly ground: HeightGrid;
  readonly home: Vec3;
  readonly beaconSite: Vec3;
  /** Spots that can be reached on foot, are bare at low water and are covered at high. A map may have none. */
  readonly flats: readonly FlatSpot[];
  readonly scenery: readonly Piece[];
  readonly trails: readonly Trail[];
  heightAt(this: void, x: number, z: number): number;
  /** Moves a circle out of scenery and props and onto the map. Says whether it had to. */
  pushOut(this: void, point: Vec2, radius: number): boolean;
  /** Whether a circle is on the map and overlaps no scenery or prop. */
  isClear(this: void, x: number, z: number, radius: number): boolean;
  /** The nearest waterside spot that stays dry at high water and from which a hero can walk home. */
  nearestShore(this: void, x: number, z: number): Vec3;
  /** How far a sphere gets before it hits ground, scenery or water, where 1 is all the way. */
  sweep(this: void, from: Vec3, to: Vec3, radius: number, waterLevel: number): number;
}

/** The data describes an island that nobody could play on. */
export class IslandError extends Error {}

/** `heights` is a heightmap's grid, in place of the seeded terrain. */
export function createIsland(world: World, heights?: readonly number[]): Island {
  const { size, seed, props } = world.island;
  const ground = heights ? new HeightGrid(size, Float32Array.from(heights)) : shapeTerrain(world);
  const colliders = new Colliders(size);
  for (const prop of props) addProp(prop, ground, colliders);

  const home = settleHome(world, ground, colliders, heights ? undefined : plannedCamp(world));
  const dry = dryHeight(world.tide);
  const site = new Site(ground, home, colliders, 2 * world.movement.radius + 0.3);
  const beaconSite = placeBeacon(site, dry);
  const trails = world.island.scenery ? layTrails(ground, home, dry, createNoise(seed + 4)) : [];
  if (world.island.scenery) {
    pitchCamp(site, dry);
    scatterWilds(site, trails, world);
  }
  const { shore, flats } = survey(ground, colliders, home, world);

  return {
    size,
    ground,
    home,
    beaconSite,
    flats,
    scenery: site.pieces,
    trails,
    heightAt: (x, z) => ground.heightAt(x, z),
    pushOut: (point, radius) => colliders.pushOut(point, radius),
    isClear: (x, z, radius) => colliders.isClear(x, z, radius),
    nearestShore: (x, z) => ({ ...(nearest(shore, x, z) ?? home) }),
    sweep: (from, to, radius, waterLevel) => sweepSphere(ground, colliders, from, to, radius, waterLevel),
  };
}

function addProp({ x, z, lift, yawDegrees, collider }: Prop, ground: HeightGrid, colliders: Colliders): void {
  if (!collider) return;
  const footprint =
    collider.shape === 'round'
      ? { halfX: 0, halfZ: 0, radius: collider.radius, height: collider.height }
      : { halfX: collider.width / 2, halfZ: collider.depth / 2, radius: 0, height: collider.height };
  colliders.add(footprint, x, ground.heightAt(x, z) + lift, z, (yawDegrees * Math.PI) / 180);
}

function settleHome({ island, tide }: World, ground: HeightGrid, colliders: Colliders, planned?: Vec2): Vec3 {
  const wanted = island.home ?? planned;
  const onMap = island.heightmap ? ` on ${island.heightmap.file}` : '';
  if (!wanted) {
    const chosen = chooseHome(ground, colliders, tide);
    if (chosen) return chosen;
    throw new IslandError(
      `there is no open dry land${onMap}: a home needs ground at ${dryHeight(tide)} or higher, ${SPAWN_RADIUS} u clear of props`,
    );
  }
  const home = { x: wanted.x, y: ground.heightAt(wanted.x, wanted.z), z: wanted.z };
  const where = `home, at x ${home.x} and z ${home.z},`;
  if (home.y < dryHeight(tide))
    throw new IslandError(`${where} is not dry at high water${onMap}: move island.home`);
  if (!colliders.isClear(home.x, home.z, SPAWN_RADIUS)) {
    throw new IslandError(
      `${where} needs ${SPAWN_RADIUS} u clear of props and of the map's edge: move the prop, or island.home`,
    );
  }
  return home;
}

function nearest(points: readonly Vec3[], x: number, z: number): Vec3 | undefined {
  let best: Vec3 | undefined;
  let least = Infinity;
  for (const point of points) {
    const distance = lengthOf(point.x - x, point.z - z);
    if (distance < least) [best, least] = [point, distance];
  }
  return best;
}
