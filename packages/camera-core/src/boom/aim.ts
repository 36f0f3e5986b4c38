import type { Shot } from '../shot.ts';
import { createVec3 } from '../vec3.ts';
import type { Boom } from './boom.ts';
import type { Eye } from './eye.ts';

/** The boom stands this many radians above the line of aim, so that the eye sees over the hero's head. */
const BOOM_RADIANS = 0.37;
/** The view then turns up by this much. That puts the hero low on the screen, and the aim near its middle. */
const VIEW_RADIANS = 0.2;
/** A shorter boom is nearer to the line of aim, so a crosshair moves less between a near target and a far one. */
const LENGTH = { share: 0.7, leastUnits: 3 };
const BLEND_SECONDS = 0.3;
/** An aim that meets a wall or the floor within this many units, from this share of the pivot's height, ends behind the hero. */
const COVERED = { units: 3, heightShare: 0.6, radius: 0.05, fadeSeconds: 0.15 };

/** Locks the boom to the hero's aim. The aim moves the boom, and nothing that the boom does moves the aim. */
export class Aim {
  isOn = false;
  /** In radians above level. It keeps its last value while the view blends back. */
  pitch = 0;
  /** How far the view has blended to aiming, 0 to 1. */
  share = 0;
  private progress = 0;
  private readonly from = createVec3();
  private readonly to = createVec3();

  cut(): void {
    this.share = this.progress = Number(this.isOn);
  }

  advance(shot: Shot): void {
    const { dtSeconds, aim } = shot;
    const change = (this.isOn ? dtSeconds : -dtSeconds) / BLEND_SECONDS;
    const progress = (this.progress = Math.min(1, Math.max(0, this.progress + change)));
    aim.share = this.share = progress * progress * (3 - 2 * progress);
    const fade = (this.isOn && this.endsNear(shot) ? dtSeconds : -dtSeconds) / COVERED.fadeSeconds;
    aim.covered = Math.min(1, Math.max(0, aim.covered + fade));
  }

  /** Call on an eye whose pitch and distance are set, before it is hung. */
  swing(eye: Eye, { orbitPitch, distance }: Boom): void {
    const length = Math.max(distance * LENGTH.share, Math.min(distance, LENGTH.leastUnits));
    eye.pitch += (BOOM_RADIANS - this.pitch + orbitPitch - eye.pitch) * this.share;
    eye.distance += (length - eye.distance) * this.share;
  }

  /** Call once the eye is in its place. */
  turnView(eye: Eye): void {
    if (this.share === 0) return;
    eye.pitch -= VIEW_RADIANS * this.share;
    eye.look();
  }

  private endsNear({ hero: { position, yaw }, config, surroundings }: Shot): boolean {
    const { from, to, pitch } = this;
    const level = Math.cos(pitch) * COVERED.units;
    from.x = position.x;
    from.y = position.y + config.chase.pivotHeight * COVERED.heightShare;
    from.z = position.z;
    to.x = from.x + Math.cos(yaw) * level;
    to.y = from.y + Math.sin(pitch) * COVERED.units;
    to.z = from.z - Math.sin(yaw) * level;
    return (surroundings.sweep?.(from, to, COVERED.radius) ?? 1) < 1;
  }
}
