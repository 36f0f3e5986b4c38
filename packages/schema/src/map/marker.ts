import type { z } from 'zod';
import type { Vec3 } from '../vec3.ts';
import type { ENGINE_MARKERS } from '../world/markers.ts';
import type { Ride } from './mover.ts';

/** A point on one of the maps. `map` is that map's index, and 0 if it is left out. */
export interface Place extends Vec3 {
  /** The index of its map in `realm.maps`. Left out, it is the first map. */
  map?: number | undefined;
}

/** A marker of a built map, with the keys of its type. */
export type Marker<Keys = unknown> = Place & {
  type: string;
  name?: string;
  map: number;
  ride?: Ride | undefined;
} & {
  [Key in keyof Keys]: z.output<Keys[Key]>;
};

type EngineMarkers = typeof ENGINE_MARKERS;
export type EngineMarker<Type extends keyof EngineMarkers> = Marker<EngineMarkers[Type]>;

/** A map's markers of one of the engine's types. A feature has `markersOf` for its own. */
export function markersOf<Type extends keyof EngineMarkers>(
  { markers }: { markers: readonly Marker[] },
  type: Type,
): EngineMarker<Type>[] {
  return markers.filter((marker) => marker.type === type) as EngineMarker<Type>[];
}
