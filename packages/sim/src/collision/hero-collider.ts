import { NO_MOVER, type Vec2, type Vec3 } from '@tidewake/schema';
import type { MovementRules } from '@tidewake/schema/internal';
import type { Box3 } from 'three';
import { lengthOf } from '../plane.ts';
import { alikeOnEveryEngine, type Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';
import type { Solids } from './solids.ts';
import { scratchPoint } from '../scratch-point.ts';

/** Covers the rounding of positions to 32 bits and of levels to a millimetre. */
export const SKIN = 0.002;
const PUSH_PASSES = 6;
/** Of the hero's height: the least and the most that counts as legs. */
const LEG_SHARE = { least: 0.3, most: 0.7 };
/** A hero who falls this far under a map with no terrain is lost. */
const FALL_UNITS = 8;

/** All that is solid on a map. */
export interface Obstacles {
  terrain: HeightGrid | undefined;
  colliders: Colliders;
  solids: Solids;
  /** Of each mover: all that it ever touches. */
  movers: readonly { readonly range: Box3 }[];
}

/**
 * A hero's capsule on one map, in two parts:
 *
 *     +-----+  height   The trunk is a cylinder. Whatever reaches into it is a wall, and pushes it out sideways.
 *     |     |
 *     +-----+  knee     The legs are a cone, as steep as the steepest floor. They rest on what can be walked on:
 *       \ /             with their point on any slope, and with their side on the edge of a step, which makes
 *        v     feet     stairs a ramp.
 *
 * A move is made only if it ends with the trunk clear, and none is as long as the trunk is wide. So a hero never
 * walks into anything, or through it. What moves into a hero is dealt with first, by `meetMovers`.
 */
export class HeroCollider {
  /** The rise over the run of the steepest terrain that can be walked. */
  readonly steepest: number;
  /** The same for triangles, which is less if the legs are too short for it. */
  readonly flank: number;
  readonly height: number;
  readonly stepHeight: number;
  /** The longest single move up or down, which the trunk and the legs each cover. */
  readonly longestRise: number;
  /** Nothing but terrain is ever higher. */
  readonly top: number;
  /** Nothing falls farther. -Infinity where there is terrain. */
  readonly bottom: number;
  /** Of the floor that `footing` last found. The edge of a step counts as level. */
  floorSlope = 0.5;
  /** The index of the mover that this floor is part of, or `NO_MOVER`. */
  floorMover = NO_MOVER;
  readonly rules: MovementRules;

  readonly #knee: number;
  readonly #obstacles: Obstacles;
  readonly #trial = scratchPoint();
  readonly #away = scratchPoint();
  readonly #deepest = scratchPoint();
  readonly #touched = { y: 0.5 };
  /** What `footing` has found so far: where the cone rests, what it touches there, and the floor under its point. */
  readonly #rest = { y: 0.5, contactY: 0.5, underY: 0.5, contactMover: NO_MOVER, underMover: NO_MOVER };

  constructor(obstacles: Obstacles, rules: MovementRules) {
    const { terrain, colliders, solids, movers } = obstacles;
    const bounds = movers.reduce((all, { range }) => all.union(range), solids.bounds.clone());
    const { radius, height } = rules;
    this.#obstacles = obstacles;
    this.rules = rules;
    this.height = height;
    this.steepest =
      alikeOnEveryEngine(Math.min(1e6, Math.tan((rules.maxSlopeDegrees * Math.PI) / 180))) + SKIN;
    this.flank = Math.min(this.steepest, (LEG_SHARE.most * height) / radius);
    this.stepHeight = Math.min(rules.stepHeight, LEG_SHARE.most * height) + SKIN;
    this.longestRise = LEG_SHARE.least * height;
    this.#knee = Math.max(this.stepHeight, this.flank * radius + SKIN, this.longestRise);
    this.top = colliders.placed.reduce((most, each) => Math.max(most, each.y + each.height), bounds.max.y);
    this.bottom = terrain ? -Infinity : Math.fround(bounds.min.y - FALL_UNITS);
  }

  /**
   * The height at which feet would rest, for a hero whose feet are now at `y`. That is up to a step higher.
   * @param depth how far down to look. The answer is right only if it is within that.
   */
  footing(x: number, y: number, z: number, depth = Infinity): number {
    const { terrain, colliders, solids } = this.#obstacles;
    const reach = this.rules.radius - 2 * SKIN;
    const rest = this.#rest;
    rest.y = rest.contactY = rest.underY = terrain ? terrain.heightAt(x, z) : this.bottom;
    rest.contactMover = rest.underMover = NO_MOVER;
    this.floorSlope = this.steepest;

    for (const collider of colliders.near(x, z, reach)) {
      if (collider.top > y + this.stepHeight) continue;
      const distance = Math.max(0, colliders.distanceTo(collider, x, z));
      if (distance < reach) this.#restOn(collider.top - this.flank * distance, collider.top, 0, NO_MOVER);
    }

    const highest = y + this.#knee;
    const lowest = Math.max(rest.underY, y - depth - this.#knee);
    const { triangles, count } = solids.near(x, z, reach, lowest, y + this.rules.height);
    for (let index = 0; index < count; index++) {
      const triangle = triangles[index]!;
      if (triangle.slope > this.flank || triangle.minY > highest || triangle.maxY < lowest) continue;
      if (!triangle.isNear(x, z, reach)) continue;
      const under = triangle.heightAt(x, z);
      if (under <= highest) this.#restOn(under, under, triangle.slope, triangle.mover);
      if (!Number.isNaN(under) || triangle.maxY < rest.y) continue;
      // The edge of its underside would make a shovel of a swinging block.
      if (triangle.mover !== NO_MOVER && triangle.facingUp < 0) continue;
      const point = triangle.restCone(x, z, reach, this.flank, this.#touched);
      if (this.#touched.y <= highest) this.#restOn(point, this.#touched.y, 0, triangle.mover);
    }
    // Over a drop the hero stands level with the edge, and does not sink down its side.
    const isOverDrop = rest.contactY - rest.underY > this.#knee + SKIN;
    this.floorMover = isOverDrop ? rest.contactMover : rest.underMover;
    return isOverDrop ? rest.contactY : rest.y;
  }

  /** Whether the trunk, at this radius, is on the map and overlaps nothing. */
  isClear(x: number, y: number, z: number, radius: number): boolean {
    return (
      this.#obstacles.colliders.isClear(x, z, radius, y + SKIN, y + this.rules.height) &&
      this.#depthInSolids(x, y, z, radius) <= SKIN
    );
  }

  /** How far movers reach into the trunk. */
  moverDepth(x: number, y: number, z: number): number {
    return this.#depthInSolids(x, y, z, this.rules.radius, true);
  }

  /** Moves a trunk of this radius once out of what it overlaps. Says whether it had to. */
  pushOnce(point: Vec2, y: number, radius: number, overSteps = true): boolean {
    const low = y + (overSteps ? this.stepHeight : SKIN);
    const moved = this.#obstacles.colliders.pushOnce(point, radius, low, y + this.rules.height - SKIN);
    const depth = this.#depthInSolids(point.x, y, point.z, radius);
    if (depth <= SKIN) return moved;
    point.x += this.#deepest.x * depth;
    point.z += this.#deepest.z * depth;
    return true;
  }

  /**
   * Puts feet at a place, or as near to it as there is room: up on what they can step onto, and out of walls.
   * If that would take them over `farthest` sideways, it leaves them alone and gives false.
   */
  moveTo(feet: Vec3, x: number, y: number, z: number, farthest = 1.5 * this.rules.radius): boolean {
    const trial = this.#trial;
    const from = Math.max(y, feet.y);
    trial.x = x;
    trial.z = z;
    for (let pass = 0; pass < PUSH_PASSES; pass++) {
      trial.y = Math.max(y, this.footing(trial.x, from, trial.z, from - y));
      if (this.pushOnce(trial, trial.y, this.rules.radius)) continue;
      if (lengthOf(trial.x - feet.x, trial.z - feet.z) > farthest) return false;
      feet.x = trial.x;
      feet.y = trial.y;
      feet.z = trial.z;
      return true;
    }
    return false;
  }

  #restOn(y: number, contactY: number, slope: number, mover: number): void {
    const rest = this.#rest;
    // Movers come last, so one that is flush with a still floor carries the hero.
    if (y === contactY && y >= rest.underY - SKIN) rest.underMover = mover;
    if (y === contactY) rest.underY = Math.max(rest.underY, y);
    if (y <= rest.y) return;
    rest.y = y;
    rest.contactY = contactY;
    rest.contactMover = mover;
    this.floorSlope = slope;
  }

  /** How far the deepest triangle reaches into the trunk. Sets `#deepest` to the way out of it. */
  #depthInSolids(x: number, y: number, z: number, radius: number, onlyMovers = false): number {
    const high = y + this.rules.height - SKIN;
    const { triangles, count } = this.#obstacles.solids.near(x, z, radius, y, high);
    let deepest = 0;
    for (let index = 0; index < count; index++) {
      const triangle = triangles[index]!;
      if (onlyMovers && triangle.mover === NO_MOVER) continue;
      const low = y + (triangle.slope > this.flank ? this.stepHeight : this.#knee);
      if (triangle.maxY <= low || triangle.minY >= high || !triangle.isNear(x, z, radius)) continue;
      const depth = radius - triangle.distanceBetween(low, high, x, z, this.#away);
      if (depth <= deepest) continue;
      deepest = depth;
      this.#deepest.x = this.#away.x;
      this.#deepest.z = this.#away.z;
    }
    return deepest;
  }
}
