import type { Vec3, World } from '@tidewake/schema';
import type { PackedPose } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import type { PatchTimes } from './patch-times.ts';
import { Track, type DrawnMap, type PoseView } from './track.ts';

/** Anything in the state that has a pose. A change of `snaps` is a cut, and one of `visit` or `crossings` a fresh start. */
export type Tracked = PackedPose & { snaps?: number; visit?: number; crossings?: number | undefined };

/** One thing in the state as it is to be drawn in this frame. `connection.update()` changes it in place. */
export interface EntityView<Entity> extends PoseView {
  /** Its key in the state. */
  readonly id: string;
  /** Its replicated fields, as of the newest patch. */
  state: Entity;
  /** 1 nearby, and 0 where it comes into view or leaves it. */
  opacity: number;
}

interface Entry<View> {
  view: View;
  track: Track;
  snaps: number | undefined;
  visit: number | undefined;
  crossings: number | undefined;
  cut: boolean;
}

/** The fade ends this far inside the view, which is more than anyone runs between two checks of it. */
const FADE_INSET_UNITS = 2;
const FADE_SHARE = 0.15;

export const createEntityView = <Entity>(id: string, state: Entity): EntityView<Entity> => ({
  id,
  state,
  position: { x: 0, y: 0, z: 0 },
  velocity: { x: 0, y: 0, z: 0 },
  yaw: 0,
  mover: undefined,
  opacity: 0,
});

/** Keeps a smoothly moving view for each entry of one map in the state. */
export class Tracker<Entity extends Tracked, View extends EntityView<Entity>> {
  private readonly entries = new Map<string, Entry<View>>();

  constructor(
    private readonly views: Map<string, View>,
    private readonly createView: (id: string, entity: Entity) => View,
    private readonly world: World,
  ) {}

  /** Call with each patch. What is not on this map has no view. */
  record(
    entities: ReadonlyMap<string, Entity>,
    { timeMs, previousMs }: PatchTimes,
    map: DrawnMap,
    exceptId?: string,
  ): void {
    const isHere = (entity: Entity | undefined) =>
      entity !== undefined && (entity.map ?? 0) === map.island.index;
    for (const id of this.entries.keys()) {
      if (isHere(entities.get(id))) continue;
      this.entries.delete(id);
      this.views.delete(id);
    }
    entities.forEach((entity, id) => {
      if (id === exceptId || !isHere(entity)) return;
      const entry = this.entries.get(id) ?? this.add(id, entity, timeMs, map);
      const returned = entity.visit !== entry.visit || entity.crossings !== entry.crossings;
      const snapped = entity.snaps !== entry.snaps;
      if (returned || snapped) entry.track.forget();
      entry.cut ||= snapped && entity.visit === entry.visit;
      entry.snaps = entity.snaps;
      entry.visit = entity.visit;
      entry.crossings = entity.crossings;
      entry.view.state = entity;
      entry.track.holdUntil(previousMs);
      entry.track.record(entity, timeMs);
    });
  }

  /** For a new room, whose clock has nothing to do with the last one's. */
  forget(): void {
    for (const { track } of this.entries.values()) track.forget();
  }

  update(timeMs: number, map: DrawnMap, viewer: Vec3, moved?: (view: View, cut: boolean) => void): void {
    const { radius } = this.world.view;
    for (const entry of this.entries.values()) {
      const { view, cut } = entry;
      entry.track.read(timeMs, map, view);
      entry.cut = false;
      const distance = groundDistance(view.position, viewer);
      view.opacity = Math.min(1, Math.max(0, (radius - FADE_INSET_UNITS - distance) / (radius * FADE_SHARE)));
      moved?.(view, cut);
    }
  }

  private add(id: string, entity: Entity, timeMs: number, map: DrawnMap): Entry<View> {
    const view = this.createView(id, entity);
    const { snaps, visit, crossings } = entity;
    const entry = { view, track: new Track(), snaps, visit, crossings, cut: false };
    entry.track.record(entity, timeMs);
    entry.track.read(timeMs, map, view);
    this.entries.set(id, entry);
    this.views.set(id, view);
    return entry;
  }
}
