import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';
import { COMFORTABLE_DISTANCE, fadeHero } from './fade.ts';
import { EYE_RADIUS, Probe } from './probe.ts';
import { ThinObstacles } from './thin-obstacles.ts';

/** Half a second is a little over three of these, by when 96% of the way is done. */
const EASE_OUT_SECONDS = 0.15;
/** After something cuts in from the side, the eye stays in while the hero goes this far, ready for the next pillar. */
const HOLD_UNITS = 5;
const HELD_EASE_OUT_SECONDS = 0.3;
/** Something has cut in if the boom's room shrinks by this much more than the hero moves. */
const CUT_IN_UNITS = 0.1;
/** What cuts in further than this behind the eye is no reason to stay in. */
const NEAR_EYE_UNITS = 1.2;
const WALKING_SPEED = 0.5;

/** Keeps the eye out of the world, and walls out from between it and the pivot. */
export class Collision {
  /** The share of the boom that the eye could use, as of the last `measure`. */
  clear = 1;
  private reach = 1;
  private lastClear = 1;
  private holdUnits = 0;
  private readonly probe: Probe;
  private readonly thin: ThinObstacles;

  constructor(
    private readonly shot: Shot,
    private readonly view: PerspectiveView,
  ) {
    this.probe = new Probe(shot, view);
    this.thin = new ThinObstacles(this.probe);
  }

  /** Whether the eye is behind something thin. */
  get isPassing(): boolean {
    return this.thin.passed;
  }

  forget(): void {
    this.reach = this.clear = this.lastClear = 1;
    this.holdUnits = 0;
    this.thin.passed = false;
  }

  /** Finds `clear`, for an eye that is at the boom's far end. */
  measure(): void {
    const { probe, thin, view } = this;
    const { surroundings } = this.shot;
    const swept = surroundings.sweep ? surroundings.sweep(view.pivot, view.eye, EYE_RADIUS) : 1;
    this.clear = Number.isNaN(swept) ? this.reach : Math.min(1, Math.max(0, swept));
    if (this.clear === 1 && this.reach === 1) {
      thin.passed = false;
      return;
    }
    probe.align();
    thin.eye = this.reach * probe.length;
    thin.clear = this.clear * probe.length;
    thin.pass();
    if (thin.passed) this.clear = thin.clear / probe.length;
  }

  /** Pulls the eye in along the line to the pivot, which keeps the pivot's place on screen, and fades the hero. */
  pullIn(): void {
    const { view, shot, clear } = this;
    const { eye, pivot } = view;
    if (clear < 1 || this.reach < 1) this.chooseReach();
    this.lastClear = clear;
    eye.x = pivot.x + (eye.x - pivot.x) * this.reach;
    eye.y = pivot.y + (eye.y - pivot.y) * this.reach;
    eye.z = pivot.z + (eye.z - pivot.z) * this.reach;
    fadeHero(view, shot);
  }

  private chooseReach(): void {
    const { clear, reach, probe } = this;
    const { dtSeconds, heroRadius, hero } = this.shot;
    const speed = Math.sqrt(hero.velocity.x * hero.velocity.x + hero.velocity.z * hero.velocity.z);
    const travel = speed * dtSeconds + hero.carriedUnits;
    const hasCutIn =
      (this.lastClear - clear) * probe.length > CUT_IN_UNITS + travel &&
      (clear - reach) * probe.length < NEAR_EYE_UNITS;
    if (travel <= WALKING_SPEED * dtSeconds) this.holdUnits = 0;
    else this.holdUnits = hasCutIn ? HOLD_UNITS : Math.max(0, this.holdUnits - travel);

    // A held eye still goes out far enough to show the hero, but slowly.
    const held = Math.max(reach, (heroRadius + COMFORTABLE_DISTANCE) / probe.length);
    const isHeld = this.holdUnits > 0;
    const goal = isHeld ? Math.min(clear, held) : clear;
    const easeSeconds = isHeld ? HELD_EASE_OUT_SECONDS : EASE_OUT_SECONDS;
    const slack = goal - reach;
    this.reach = slack > 1e-9 ? goal - slack * Math.exp(-dtSeconds / easeSeconds) : goal;
  }
}
