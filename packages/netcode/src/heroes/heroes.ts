import { GameEvent, type Own, type Vec3 } from '@tidewake/schema';
import {
  AIM_PITCH_STEP,
  type GameData,
  type Hero,
  type RoomState,
  type SnapReason,
} from '@tidewake/schema/internal';
import type { Surroundings } from '@tidewake/sim';
import { facing, footingAt, isDashing } from '@tidewake/sim/internal';
import type { PatchTimes } from '../interpolation/patch-times.ts';
import type { DrawnMap } from '../interpolation/track.ts';
import { Tracker } from '../interpolation/tracker.ts';
import { Predictor, type Cut, type LinkTimes } from '../prediction/predictor.ts';
import type { SurroundingsAt } from '../prediction/reconciler.ts';
import type { GameRoom } from '../room.ts';
import { createHeroView, showAppearance, showVitals, type HeroView } from './hero-view.ts';

export interface Snap {
  heroId: string;
  reason: SnapReason;
  position: Vec3;
}

/** On stairs, the line between two patches passes over the steps. */
const GROUNDED_UNITS = { terrain: 0.1, level: 0.35 };

/** The views of all heroes in sight: your own from prediction, and the others from interpolation. */
export class Heroes {
  readonly views = new Map<string, HeroView>();
  readonly own: HeroView;
  ownState: Own;
  readonly predictor: Predictor;
  readonly snapped = new GameEvent<[Snap]>();
  readonly arrived = new GameEvent();
  readonly dressed = new GameEvent<[string]>();

  private readonly others: Tracker<Hero, HeroView>;
  private readonly appearances = new WeakMap<HeroView, string>();

  constructor(
    private room: GameRoom,
    private readonly data: GameData,
    surroundingsAt: SurroundingsAt,
  ) {
    const { id, own, hero } = findOwn(room.state);
    this.own = { ...createHeroView(id, hero, data.world), opacity: 1, yaw: own.motion.yaw };
    this.ownState = own;
    this.views.set(id, this.own);
    this.predictor = new Predictor(room, own, data, surroundingsAt);
    this.predictor.read(this.own);
    this.others = new Tracker(this.views, (key, other) => createHeroView(key, other, data.world), data.world);
  }

  reattach(room: GameRoom): void {
    const { own, hero } = findOwn(room.state);
    this.room = room;
    this.predictor.reattach(room, own, hero.visit === this.own.state.visit);
    this.own.state = hero;
    this.ownState = own;
    this.others.forget();
  }

  /** Call with each patch. */
  record(patch: PatchTimes, map: DrawnMap): void {
    const { heroes, profiles } = this.room.state;
    this.others.record(heroes, patch, map, this.own.id);
    for (const view of this.views.values()) {
      const profile = profiles.get(view.id);
      if (!profile) continue;
      view.name = profile.name;
      const shown = this.appearances.get(view);
      if (profile.appearance === shown) continue;
      this.appearances.set(view, profile.appearance);
      showAppearance(view, profile);
      if (shown !== undefined) this.dressed.emit(view.id);
    }
  }

  /** Brings your own hero to this time. If it cut to get there, returns why. */
  predict(nowMs: number, times: LinkTimes): Cut {
    const cut = this.predictor.update(nowMs, times);
    if (this.predictor.isAway) Object.assign(this.own.velocity, { x: 0, y: 0, z: 0 });
    else this.showOwn(times.seenMs);
    return cut;
  }

  /** Brings the others to this time, and tells of every cut. */
  update(roomMs: number, surroundings: Surroundings & DrawnMap, ownCut: Cut): void {
    const cuts = ownCut === 'snap' ? [this.own] : [];
    const newestMs = this.newestAt(roomMs);

    this.others.update(roomMs, surroundings, this.own.position, (view, cut) => {
      const { x, y, z } = view.position;
      const footing = footingAt(surroundings, view.position);
      const isOnTerrain = surroundings.island.hasTerrain && footing === surroundings.island.heightAt(x, z);
      view.grounded = y < footing + (isOnTerrain ? GROUNDED_UNITS.terrain : GROUNDED_UNITS.level);
      view.dashing = view.state.dashing;
      view.swings = view.state.swings;
      view.aimPitch = (view.state.aimPitch ?? 0) * AIM_PITCH_STEP;
      showVitals(view, newestMs, this.data.world);
      if (cut) cuts.push(view);
    });

    if (ownCut === 'arrival') this.arrived.emit();
    for (const { id, state, position } of cuts) {
      this.snapped.emit({ heroId: id, reason: state.snapReason, position: { ...position } });
    }
  }

  private showOwn(roomMs: number): void {
    const { own } = this;
    const { motion, intent } = this.predictor;
    this.predictor.read(own);
    own.grounded = motion.grounded;
    own.dashing = isDashing(motion, this.data.world.movement);
    own.swings = motion.swings;
    own.aim.x = intent.aim.x;
    own.aim.z = intent.aim.z;
    // Turning follows the mouse at the frame rate, not at the step rate.
    if (motion.alive) own.yaw = facing(own.yaw, own.aim.x, own.aim.z, intent.move.x, intent.move.z);
    const isAiming = motion.alive && (own.aim.x !== 0 || own.aim.z !== 0);
    own.aimPitch = isAiming ? intent.aimPitch : motion.aimPitch;
    // News of a respawn can be a patch ahead of the cut. The hero must not stand up where they fell.
    if (own.state.snaps === motion.snaps) showVitals(own, this.newestAt(roomMs), this.data.world);
  }

  /** A countdown runs on while no patch comes. */
  private newestAt(roomMs: number): number {
    return Math.max(roomMs, this.room.clock.lastServerTime());
  }
}

/** A client is shown one entry of `own`, and its key is the hero's id. */
function findOwn(state: RoomState): { id: string; own: Own; hero: Hero } {
  const [id, own] = [...state.own][0] ?? [];
  const hero = id === undefined ? undefined : state.heroes.get(id);
  if (id === undefined || !own || !hero) throw new Error('The server sent no hero for this player.');
  return { id, own, hero };
}
