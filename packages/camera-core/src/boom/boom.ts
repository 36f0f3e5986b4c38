import { DISTANCE_RANGE, PITCH_RANGE, type Range } from '../config/limits.ts';
import type { CameraConfig } from '../config/schema.ts';
import type { Shot } from '../shot.ts';
import { Aim } from './aim.ts';
import { FULL_TURN } from './damping.ts';
import { MouseFilter } from './mouse-filter.ts';

/** How far one pixel of mouse travel turns the boom sideways. */
export const YAW_RADIANS_PER_PIXEL = 0.004;
/** How far one pixel of mouse travel raises or lowers the boom. */
export const PITCH_RADIANS_PER_PIXEL = 0.003;
/** Times `adjustmentSpeed`, the radians a second of a held raise or lower key. */
export const RAISE_RADIANS_PER_UNIT = 0.02;

const ORBIT_RETURN_SECONDS = 0.3;
const MOVING_SPEED = 0.1;

const clamp = (value: number, range: Range) => Math.min(range[1], Math.max(range[0], value));

/** Where the player has put the boom. The chase and rigid cameras share one. */
export class Boom {
  distance = 0;
  pitch = 0;
  /** The orbit offset in radians, as the player made it. Less what `filter` holds back, it is the smoothed one. */
  orbitYaw = 0;
  orbitPitch = 0;
  readonly filter = new MouseFilter();
  readonly aim = new Aim();
  private newYaw = 0;
  private newPitch = 0;
  private held = false;
  private configuredDistance = NaN;
  private configuredPitch = NaN;

  /** A changed distance or pitch replaces the player's own; any other change leaves theirs alone. */
  configure({ distance, pitch }: CameraConfig['chase']): void {
    if (distance !== this.configuredDistance) this.distance = this.configuredDistance = distance;
    if (pitch !== this.configuredPitch) this.pitch = this.configuredPitch = pitch;
  }

  zoom(units: number): number {
    const before = this.distance;
    if (Number.isFinite(units)) this.distance = clamp(before + units, DISTANCE_RANGE);
    return this.distance - before;
  }

  raise(radians: number): void {
    if (Number.isFinite(radians)) this.pitch = clamp(this.pitch + radians, PITCH_RANGE);
  }

  orbit(dxPixels: number, dyPixels: number): void {
    this.held = true;
    if (!Number.isFinite(dxPixels + dyPixels)) return;
    this.newYaw -= (dxPixels * YAW_RADIANS_PER_PIXEL) % FULL_TURN;
    this.newPitch += dyPixels * PITCH_RADIANS_PER_PIXEL;
  }

  recentre(): void {
    this.orbitYaw = this.orbitPitch = this.newYaw = this.newPitch = 0;
    this.filter.reset();
    this.aim.cut();
  }

  advance(shot: Shot): void {
    const { filter, pitch } = this;
    this.aim.advance(shot);
    const wantedPitch = this.orbitPitch + this.newPitch;
    const orbitPitch = Math.min(PITCH_RANGE[1] - pitch, Math.max(PITCH_RANGE[0] - pitch, wantedPitch));
    filter.x = this.newYaw;
    filter.y = orbitPitch - this.orbitPitch;
    filter.advance(shot);
    this.orbitYaw += this.newYaw;
    this.orbitYaw -= FULL_TURN * Math.round(this.orbitYaw / FULL_TURN);
    this.orbitPitch = orbitPitch;
    this.newYaw = this.newPitch = 0;

    if (!this.held && (this.orbitYaw !== 0 || this.orbitPitch !== 0)) this.easeBack(shot);
    this.held = false;
  }

  private easeBack({ hero: { velocity }, dtSeconds }: Shot): void {
    if (velocity.x * velocity.x + velocity.z * velocity.z < MOVING_SPEED * MOVING_SPEED) return;
    const arrived = Math.abs(this.orbitYaw) + Math.abs(this.orbitPitch) < 1e-9;
    const kept = arrived ? 0 : Math.exp(-dtSeconds / ORBIT_RETURN_SECONDS);
    this.orbitYaw *= kept;
    this.orbitPitch *= kept;
  }
}
