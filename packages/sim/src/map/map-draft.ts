import type { Footprint, Vec2, Vec3, Water, World } from '@tidewake/schema';
import type { BakedMap, MarkerEntry } from '@tidewake/schema/internal';
import type { HeightGrid } from '../collision/height-grid.ts';
import type { Triangles } from '../collision/pack-triangles.ts';
import type { GameMap } from './game-map.ts';

/** Where something stands, how it is turned and how large it is. */
export interface Stance extends Vec2 {
  /** In radians. The default is 0. */
  yaw?: number;
  /** The default is 1. */
  scale?: number;
}

/** A map that is being built, as the `furnish` and `decorate` hooks see it. */
export interface MapDraft {
  /** Its key under `maps` in `world.json`, or `FIRST_MAP`. */
  readonly id: string;
  /** The contents of `world.json`. */
  readonly world: World;
  /** False for a map that is only a level. */
  readonly hasTerrain: boolean;
  /** The terrain. On a map with none, it is one level cell that nothing stands on. */
  readonly ground: HeightGrid;
  /** Undefined on a dry map. */
  readonly water: Water | undefined;
  /** Where heroes start on this map. */
  readonly home: Vec3;
  /** The markers so far: those of the data, the level and earlier hooks. */
  readonly markers: Readonly<BakedMap['markers']>;
  /** The map with only what the data puts on it, for questions about floors and walls. */
  readonly bare: GameMap;

  /**
   * Sets something solid on the terrain, and returns the height that it stands at. Returns undefined, and sets nothing,
   * if the spot is near home, too steep, or within a hero's width of something else.
   * @param restsOn the lowest ground under it (the default), so that no side hangs in the air, or the highest
   * @param shape what is solid of it, if not all of its footprint
   */
  place(
    footprint: Footprint,
    stance: Stance,
    restsOn?: 'lowest' | 'highest',
    shape?: Triangles,
  ): number | undefined;
  /** Whether a circle on the terrain is clear of all that is solid, of movers' paths, of what has been placed, and of markers. */
  hasRoom(x: number, z: number, radius: number): boolean;
  /** Keeps `place` from putting anything here. */
  reserve(footprint: Footprint, stance: Stance): void;
  /** Makes triangles solid at a position, whether or not there is space. It draws nothing. */
  addSolid(triangles: Triangles, stance: Stance & Vec3): void;
  /** Adds a marker, written as in `world.json`. One that lies under the terrain is raised onto it. */
  addMarker<Entry extends MarkerEntry>(marker: Entry): void;
}
