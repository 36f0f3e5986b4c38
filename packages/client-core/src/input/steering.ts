import {
  MouseFilter,
  PITCH_RADIANS_PER_PIXEL,
  YAW_RADIANS_PER_PIXEL,
  type CameraRig,
} from '@tidewake/camera-core';
import type { Intent } from '@tidewake/netcode';
import { BUTTONS } from '@tidewake/schema/internal';
import type { Buttons } from './buttons.ts';
import { STICK_PIXELS_PER_SECOND, limitToUnit, type Point, type Reading } from './reading.ts';

const ZOOM_UNITS_PER_NOTCH = 0.8;
const ZOOM_EASE_SECONDS = 0.06;
/** In radians, up or down. Farther down, the hero would hide what they aim at. */
const STEEPEST_AIM = 1;
/** Sent for an aim that is level. A pitch of exactly 0 says that the player cannot aim up or down, so a feature may do it for them. */
const LEVEL_AIM = 1e-9;

export interface SteeringFrame {
  reading: Reading;
  buttons: Buttons;
  hero: { yaw: number; life: string };
  feel: { sensitivity: number; invertY: boolean };
  dtSeconds: number;
  /** Whether looking up and down aims the hero, and does not only raise the boom. */
  isAiming?: boolean;
}

/** Turns a frame of input into the hero's intent, and works the camera's boom. */
export class Steering {
  /** Where the player has turned the hero, in chase and rigid. The hero's own yaw follows a tick behind. */
  private heading: number | undefined;
  /** Undefined unless looking up and down aims. */
  private aimPitch: number | undefined;
  private zoomToCome = 0;
  private readonly filter = new MouseFilter();

  constructor(
    private readonly rig: CameraRig,
    private readonly heroButtons: readonly string[] = BUTTONS,
  ) {}

  step(frame: SteeringFrame): Intent {
    const { reading, buttons } = frame;
    const move = limitToUnit({
      x: reading.move.x + buttons.axis('left', 'right'),
      y: reading.move.y + buttons.axis('forward', 'back'),
    });
    const wasAiming = this.aimPitch !== undefined;
    this.aimPitch = frame.isAiming ? (this.aimPitch ?? 0) : undefined;
    const intent: Intent =
      this.rig.mode === 'follow' ? this.fromAbove(move, frame) : this.fromBehind(move, frame);
    for (const button of this.heroButtons) intent[button] = buttons.isDown(button);
    this.rig.setAimPitch(this.aimPitch);
    // At other times the pitch is left to features.
    if (frame.isAiming) intent.aimPitch = this.aimPitch || LEVEL_AIM;
    else if (wasAiming) intent.aimPitch = 0;
    return intent;
  }

  /** For when a turntable has turned the hero. */
  turnBy(radians: number): void {
    if (this.heading !== undefined) this.heading += radians;
  }

  /** For when the server has turned the hero. */
  forgetHeading(): void {
    this.heading = undefined;
    this.aimPitch &&= 0;
    this.rig.setAimPitch(this.aimPitch);
  }

  private fromAbove(move: Point, { reading }: SteeringFrame): Intent {
    this.heading = undefined;
    this.filter.reset();
    const aim = limitToUnit(reading.aim);
    // Rounded as on the wire, so that no device's arithmetic shows in the last bits of the camera's path.
    return { move: { x: move.x, z: move.y }, aim: { x: Math.fround(aim.x), z: Math.fround(aim.y) } };
  }

  private fromBehind(move: Point, frame: SteeringFrame): Intent {
    const { hero } = frame;
    this.zoom(frame);
    const turn = this.look(frame);
    this.heading = (hero.life === 'alive' ? (this.heading ?? hero.yaw) : hero.yaw) + turn;
    const cos = Math.cos(this.heading);
    const sin = Math.sin(this.heading);
    return {
      move: { x: move.x * sin - move.y * cos, z: move.x * cos + move.y * sin },
      aim: { x: cos, z: -sin },
    };
  }

  /** Orbits the camera, or pitches it or the aim, and gives the radians by which the hero turns. */
  private look({ reading, buttons, hero, feel, dtSeconds }: SteeringFrame): number {
    const { rig, filter } = this;
    const keyTravel = buttons.axis('turnLeft', 'turnRight') * STICK_PIXELS_PER_SECOND * dtSeconds;
    const x = (reading.look.x + keyTravel) * feel.sensitivity;
    const y = reading.look.y * feel.sensitivity * (feel.invertY ? -1 : 1);
    // A fallen hero cannot turn, but their player may still look about.
    const orbiting = reading.orbiting || buttons.isDown('orbit') || hero.life !== 'alive';
    if (orbiting) rig.orbit(x, y);

    filter.x = orbiting ? 0 : x;
    filter.y = orbiting ? 0 : y;
    if (this.aimPitch === undefined) {
      if (rig.mode === 'chase') filter.advance({ dtSeconds, config: rig.config });
      rig.raise(filter.y * PITCH_RADIANS_PER_PIXEL);
    } else {
      const down = filter.y + buttons.axis('lower', 'raise') * STICK_PIXELS_PER_SECOND * dtSeconds;
      const wanted = this.aimPitch - down * PITCH_RADIANS_PER_PIXEL;
      this.aimPitch = Math.min(STEEPEST_AIM, Math.max(-STEEPEST_AIM, wanted));
    }
    return -filter.x * YAW_RADIANS_PER_PIXEL;
  }

  private zoom({ reading, buttons, dtSeconds }: SteeringFrame): void {
    const wanted = this.zoomToCome + reading.zoomNotches * ZOOM_UNITS_PER_NOTCH;
    this.zoomToCome = wanted * Math.exp(-dtSeconds / ZOOM_EASE_SECONDS);
    this.rig.zoom(wanted - this.zoomToCome);
    const raise = this.aimPitch === undefined ? buttons.axis('lower', 'raise') : 0;
    this.rig.adjust(buttons.axis('zoomIn', 'zoomOut'), raise, dtSeconds);
  }
}
