import { FIRST_MAP, type Footprint, type Vec2, type Vec3, type Water, type World } from '@tidewake/schema';
import {
  rulesOfMap,
  type BakedMap,
  type BakedMover,
  type MapRules,
  type MarkerEntry,
  type PlacedCollider,
  type Prop,
} from '@tidewake/schema/internal';
import type { Box3 } from 'three';
import { Colliders } from '../collision/colliders.ts';
import { HeightGrid } from '../collision/height-grid.ts';
import { packTriangles, type Triangles } from '../collision/pack-triangles.ts';
import { lengthOf } from '../plane.ts';
import { bakeMovers, describeRefused, listNames } from './bake-movers.ts';
import { MapError, SPAWN_RADIUS, homeSpawn, settleHome } from './home.ts';
import { createMap, type GameMap } from './game-map.ts';
import type { MapDraft, Stance } from './map-draft.ts';
import { reachOf, travelOf, trianglesAtStart } from './mover-travel.ts';
import { packHeights } from './pack-heights.ts';
import { FARTHEST_SOLID, boundsOf, placeTriangles } from './place-triangles.ts';
import { footprintOf, propMover } from './prop-solids.ts';
import { findRide, rideOn, seatOf } from './ride.ts';
import { raiseOntoFloor } from './sunk.ts';

export const MOST_TRIANGLES = 2_000_000;
/** The room to fall in, round a level that has no terrain. */
const MARGIN_UNITS = 30;

/** The types of marker that may be meant to lie inside or under a floor. */
const PLACED_ANYWHERE = ['lamp', 'trigger'];

/** A marker of a level's file, as it is when the movers are at their first keys. */
export interface LevelMarker extends MarkerEntry {
  /** The index of the mover that it is part of. */
  parentMover?: number;
}

/** What the server has read and shaped for one map. */
export interface MapPlan {
  id?: string;
  terrain?: HeightGrid | undefined;
  water?: Water | undefined;
  /** Where the terrain was shaped for a home. */
  plannedHome?: Vec2 | undefined;
  /** The solid triangles of the level, and of each prop with a mesh collider, by file. */
  meshes?: ReadonlyMap<string, Triangles>;
  /** Those in the level's file. */
  markers?: readonly LevelMarker[];
  /** Those in the level's file. Their triangles are not among its `meshes`. */
  movers?: readonly BakedMover[];
  warn?(this: void, warning: string): void;
}

/** Builds a map on the server: from its data, and then from what features set on it. */
export class MapBuilder implements MapDraft {
  readonly id: string;
  readonly rules: MapRules;
  readonly hasTerrain: boolean;
  readonly ground: HeightGrid;
  readonly water: Water | undefined;
  readonly home: BakedMap['home'];
  readonly colliders: PlacedCollider[] = [];
  private readonly size: number;
  private readonly meshes: Triangles[] = [];
  private readonly movers: BakedMover[];
  /** The box that each mover's solids stay in. */
  private readonly paths: Box3[];
  private packed: BakedMap['solids'] | undefined;
  readonly markers: BakedMap['markers'] = [];
  readonly bare: GameMap;
  /** The room that features have taken since. */
  private readonly taken: Colliders;

  /** Throws a MapError if nobody could play on it. */
  constructor(
    readonly world: World,
    {
      id = FIRST_MAP,
      terrain,
      water,
      plannedHome,
      meshes = new Map(),
      markers = [],
      movers = [],
      warn,
    }: MapPlan,
  ) {
    this.id = id;
    this.rules = rulesOfMap(world, id);
    this.hasTerrain = terrain !== undefined;
    this.ground = terrain ?? HeightGrid.from(1, () => 0);
    this.water = water;

    const { level, props } = this.rules;
    const solidProps = props.filter(({ collider }) => collider?.shape === 'mesh');
    refuseTooMany([...(level ? [level] : []), ...solidProps].map(({ file }) => meshes.get(file)!));
    if (level) this.addSolid(meshes.get(level.file)!, { x: 0, y: 0, z: 0, scale: level.scale });
    this.movers = this.addProps(meshes, movers, warn);
    const entries: LevelMarker[] = [...this.rules.markers, ...markers];
    for (const { parentMover: _, ...marker } of entries) this.markers.push(this.placeMarker(marker));

    this.paths = this.movers.map((mover) => travelOf(mover, this.movers).bounds);
    const farthest = Math.max(this.farthestSolid(), ...this.paths.map(reachOf));
    this.size = terrain?.size ?? 2 * Math.ceil(farthest + MARGIN_UNITS);
    const strays = this.movers.filter(
      (_, index) => terrain && leavesSquare(this.paths[index]!, terrain.size),
    );
    if (strays.length > 0)
      warn?.(
        `${listNames(strays.map(({ name }) => name))} will go over the edge of the map "${id}", where heroes cannot follow. Raise its "size"`,
      );
    this.taken = new Colliders(this.size);
    // The map that home is chosen on needs some home of its own.
    this.home = { x: 0, y: 0, z: 0 };
    const bare = createMap(this.bake(), world);
    for (const marker of this.markers.filter(({ type }) => !PLACED_ANYWHERE.includes(type)))
      marker.y = raiseOntoFloor(bare, marker).y;
    for (const [index, marker] of this.markers.entries()) this.tie(bare, marker, entries[index]!.parentMover);
    this.bare = Object.assign(bare, {
      markers: this.markers.map((marker) => ({ ...marker, map: bare.index })),
    });
    this.home = homeSpawn(this.bare, this.rules) ?? this.chooseHome(plannedHome);
  }

  place(
    footprint: Footprint,
    stance: Stance,
    restsOn: 'lowest' | 'highest' = 'lowest',
    shape?: Triangles,
  ): number | undefined {
    const { x, z, yaw = 0, scale = 1 } = stance;
    const { halfX, halfZ, radius, height } = footprint;
    const reach = (lengthOf(halfX, halfZ) + radius) * scale;
    if (!this.hasTerrain || lengthOf(x - this.home.x, z - this.home.z) < SPAWN_RADIUS + reach)
      return undefined;
    const range = this.ground.rangeAround(x, z, reach);
    if (range.highest - range.lowest > 0.35 * height * scale) return undefined;
    if (!this.hasRoom(x, z, reach + 2 * this.world.movement.radius + 0.3)) return undefined;

    // 32-bit floats take half the bytes, once compressed.
    const y = Math.fround(range[restsOn]);
    const scaled = (length: number) => Math.fround(length * scale);
    const collider = {
      halfX: scaled(halfX),
      halfZ: scaled(halfZ),
      radius: scaled(radius),
      height: scaled(height),
      x,
      y,
      z,
      yaw,
    };
    this.taken.add(collider);
    if (shape) this.addSolid(shape, { ...stance, y });
    else this.colliders.push(collider);
    return y;
  }

  hasRoom(x: number, z: number, radius: number): boolean {
    const { bare } = this;
    const y = bare.heightAt(x, z);
    return (
      this.taken.isClear(x, z, radius) &&
      bare.isClear(x, z, radius) &&
      bare.floorBelow(x, bare.body.top, z) === y &&
      this.paths.every(
        ({ min, max }) =>
          x < min.x - radius || x > max.x + radius || z < min.z - radius || z > max.z + radius,
      ) &&
      this.markers.every((marker) => lengthOf(marker.x - x, marker.z - z) > radius)
    );
  }

  reserve(footprint: Footprint, { x, z, yaw = 0 }: Stance): void {
    this.taken.add({ ...footprint, x, y: 0, z, yaw });
  }

  addSolid(triangles: Triangles, stance: Stance & Vec3): void {
    this.meshes.push(placeTriangles(triangles, stance));
    this.packed = undefined;
  }

  addMarker<Entry extends MarkerEntry>(entry: Entry): void {
    const marker = this.placeMarker(entry);
    this.tie(this.bare, marker);
    this.markers.push(marker);
  }

  bake(layouts: BakedMap['layouts'] = {}): BakedMap {
    const { id, size, ground, colliders, movers, markers, home, water } = this;
    const heights = this.hasTerrain ? packHeights(ground.heights, ground.side) : undefined;
    return {
      id,
      size,
      heights,
      solids: (this.packed ??= packTriangles(this.meshes)),
      movers,
      switches: [...new Set([...movers, ...markers].flatMap((user) => switchOf(user) ?? []))],
      colliders,
      markers,
      home,
      water,
      layouts,
    };
  }

  /** Movers count as they are at their first keys, since one may be the only floor. */
  private chooseHome(planned: Vec2 | undefined): BakedMap['home'] {
    const { bare, movers, rules, world } = this;
    if (movers.length === 0) return settleHome(bare, rules, world.movement, planned);
    const solids = packTriangles([...this.meshes, ...trianglesAtStart(movers)]);
    const atStart = createMap({ ...this.bake(), solids, movers: [] }, world);
    const home = settleHome(atStart, rules, world.movement, planned);
    this.board(bare, home);
    return home;
  }

  /** Spawns, lamps, and markers whose key `rides` is true go with movers. */
  private tie(still: GameMap, marker: BakedMap['markers'][number], parent?: number): void {
    if (marker.type === 'spawn') this.board(still, marker);
    else if (marker.rides === true) Object.assign(marker, seatOf(still, marker, parent));
    else if (marker.type === 'lamp' && parent !== undefined) marker.ride = rideOn(still, parent, marker);
  }

  /** Ties a place to the mover that it stands on, if any, so that heroes arrive on that wherever it is. */
  private board(still: GameMap, place: BakedMap['home']): void {
    const found = findRide(still, place);
    if (found) Object.assign(place, { y: found.y, ride: found.ride });
  }

  /** Returns the level's movers, followed by the props that move. */
  private addProps(
    meshes: ReadonlyMap<string, Triangles>,
    earlier: readonly BakedMover[],
    warn: MapPlan['warn'],
  ): BakedMover[] {
    const { props } = this.rules;
    const where = `of the map "${this.id}"`;
    const drafts = props.map((prop, index) =>
      propMover(prop, index, this.originOf(prop), prop.collider && meshes.get(prop.file)),
    );
    const { movers, refused } = bakeMovers(
      drafts.filter((draft) => draft !== undefined),
      earlier,
    );
    for (const warning of describeRefused(refused, where)) warn?.(warning);
    for (const [index, prop] of props.entries()) {
      const draft = drafts[index];
      if (!draft && (prop.move || prop.switch))
        warn?.(`prop ${index + 1} ${where} will stand still: it has no "move" that takes it anywhere`);
      if (!draft || refused.has(draft)) this.addProp(prop, meshes);
    }
    return movers;
  }

  private placeMarker({ at: [x, y, z], ...keys }: MarkerEntry): BakedMap['markers'][number] {
    return { ...keys, x, y: this.hasTerrain ? Math.max(y, this.ground.heightAt(x, z)) : y, z };
  }

  private originOf({ x, z, lift }: Prop): Vec3 {
    return { x, y: this.ground.heightAt(x, z) + lift, z };
  }

  private addProp(prop: Prop, meshes: ReadonlyMap<string, Triangles>): void {
    const { file, lift, yawDegrees, scale, collider } = prop;
    if (!collider) return;
    const stance = { ...this.originOf(prop), yaw: (yawDegrees * Math.PI) / 180 };
    if (collider.shape === 'mesh') return this.addSolid(meshes.get(file)!, { ...stance, scale });
    this.colliders.push({ ...footprintOf(collider), ...stance, floats: lift > 0 || !this.hasTerrain });
  }

  private farthestSolid(): number {
    let farthest = 0;
    for (const mesh of this.meshes.filter(({ length }) => length > 0)) {
      const { min, max } = boundsOf(mesh);
      farthest = Math.max(farthest, ...max, ...min.map(Math.abs));
    }
    if (!(farthest <= FARTHEST_SOLID)) {
      throw new MapError(
        `a mesh lies ${Math.round(farthest)} u from the origin, and the limit is ${FARTHEST_SOLID}`,
      );
    }
    return farthest;
  }
}

const switchOf = (user: Record<string, unknown>) =>
  typeof user.switch === 'string' ? user.switch : undefined;

const leavesSquare = ({ min, max }: Box3, size: number) => Math.max(max.x, max.z, -min.x, -min.z) > size / 2;

function refuseTooMany(meshes: readonly Triangles[]): void {
  const count = meshes.reduce((sum, { length }) => sum + length / 9, 0);
  if (count <= MOST_TRIANGLES) return;
  throw new MapError(
    `${count} triangles are solid, and the limit is ${MOST_TRIANGLES}. End the names of fine detail with "-nocol"`,
  );
}
