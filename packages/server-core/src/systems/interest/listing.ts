import type { Ref } from '@colyseus/schema';
import type { Vec2 } from '@tidewake/schema';
import { readPose, type PackedPose, type Pose } from '@tidewake/schema/internal';

/** The `map` of something that has left the state. */
export const GONE = -1;

export interface Located extends Pose {
  readonly entity: PackedPose & Ref;
  map: number;
}

/** Where each entry of one map in the state is, in plain objects that are quick to scan. */
export class Listing {
  places: Located[] = [];
  /** Those of `places`, side by side, so that a map with nothing new is checked without visiting any of them. */
  private listed: PackedPose[] = [];

  constructor(
    private readonly entities: ReadonlyMap<string, PackedPose>,
    private readonly canMove: boolean,
    /** A rider's pose is relative to their mover, so this gives their place on the map. */
    private readonly riderAt?: (entity: PackedPose) => Vec2 | undefined,
  ) {}

  /** Adds to `changed` whatever has come, gone or moved since the last call. */
  update(changed: Located[]): void {
    if (!this.isListed()) this.relist(changed);
    if (this.canMove) for (const place of this.places) if (this.locate(place)) changed.push(place);
  }

  private isListed(): boolean {
    const { entities, listed } = this;
    let index = 0;
    for (const entity of entities.values()) if (entity !== listed[index++]) return false;
    return index === listed.length;
  }

  private relist(changed: Located[]): void {
    const earlier = new Map<PackedPose, Located>(this.places.map((place) => [place.entity, place]));
    this.listed = [...this.entities.values()];
    this.places = this.listed.map((entity) => {
      const known = earlier.get(entity);
      earlier.delete(entity);
      if (known) return known;
      const place = { entity: entity as Located['entity'], x: NaN, z: NaN, yaw: 0, lift: 0, map: 0 };
      this.locate(place);
      changed.push(place);
      return place;
    });
    for (const place of earlier.values()) {
      place.map = GONE;
      changed.push(place);
    }
  }

  /** Says whether it has moved. */
  private locate(place: Located): boolean {
    const { entity, x, z, map } = place;
    const rider = this.riderAt?.(entity);
    if (rider) [place.x, place.z] = [rider.x, rider.z];
    else readPose(entity, place);
    place.map = entity.map ?? 0;
    return place.x !== x || place.z !== z || place.map !== map;
  }
}
