import { writePose } from '@tidewake/schema';
import { AIM_PITCH_STEP, RIDE_UPDATE_TICKS } from '@tidewake/schema/internal';
import { turnBetween } from '@tidewake/sim';
import { createBearing, isDashing, toMoverFrame, type Bearing } from '@tidewake/sim/internal';
import type { EnginePlayer } from '../../realm/player.ts';
import type { EngineRealm } from '../../realm/realm.ts';
import { moverOf } from '../../realm/riding.ts';
import { MotionMirror } from './motion-mirror.ts';

/** In units and in radians. Less than a packed pose can show, and more than rounding moves a rider who stands still. */
const UNSEEN = 1 / 256;

/** The latest input that a hero has taken. */
export interface Answered {
  /** Each connection numbers its inputs from 1. */
  number: number;
  tick: number;
}

const onMover = createBearing();

/** Writes a hero's motion to the state: exactly for their owner, and rounded for everyone else. */
export class HeroPublisher {
  private readonly mirror: MotionMirror;
  private readonly sent = { input: -1, inputTick: -1, tick: -Infinity };
  /** What others were last sent of a rider. */
  private shownOnMover: Bearing | undefined;

  constructor(
    private readonly realm: EngineRealm,
    private readonly player: EnginePlayer,
  ) {
    this.mirror = new MotionMirror(player.motion, player.own.motion);
  }

  /** Says whether the hero has changed since the last call, or may have. */
  publish(answered: Answered): boolean {
    const { realm, player, sent } = this;
    const { hero, own, motion, tick } = player;
    const isAnswer = answered.number !== sent.input || answered.tick !== sent.inputTick;
    const mover = moverOf(realm, motion);
    if (mover) toMoverFrame(mover, tick, realm.switches, motion, onMover);
    const isStillOnMover = mover !== undefined && mover.index === hero.mover && this.isAsShown();
    const isDue = isAnswer || tick - sent.tick >= RIDE_UPDATE_TICKS;
    if (isStillOnMover && !isDue && this.mirror.isOnlyCarried()) return true;

    const hasChanged = this.mirror.update() || sent.tick === -Infinity;
    if (!hasChanged && !isAnswer) return false;
    own.tickOffset = answered.tick - answered.number;
    own.idleSteps = tick - answered.tick;
    sent.input = answered.number;
    sent.inputTick = answered.tick;
    sent.tick = tick;
    if (!hasChanged) return false;

    const { x, y, z, yaw, map } = motion;
    if (mover) writePose(hero, onMover.x, onMover.z, onMover.yaw, onMover.y, map);
    else writePose(hero, x, z, yaw, y - realm.maps[map]!.heightAt(x, z), map);
    if (mover || this.shownOnMover) hero.mover = mover?.index;
    this.shownOnMover = mover && { ...onMover };
    hero.dashing = isDashing(motion, realm.world.movement);
    hero.swings = motion.swings;
    const aimPitch = Math.round(motion.aimPitch / AIM_PITCH_STEP);
    if (aimPitch !== (hero.aimPitch ?? 0)) hero.aimPitch = aimPitch;
    return true;
  }

  private isAsShown(): boolean {
    const { x, y, z, yaw } = this.shownOnMover!;
    return Math.hypot(onMover.x - x, onMover.y - y, onMover.z - z, turnBetween(yaw, onMover.yaw)) < UNSEEN;
  }
}
