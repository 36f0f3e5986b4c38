import { touchCode, type Action } from '../../bindings/actions.ts';
import { add, distance, pastDeadZone, type Point, type Reading } from '../reading.ts';
import type { InputRouter } from '../input-router.ts';
import type { KeptAim } from './kept-aim.ts';
import { LOOK_GAIN, pushOf, type Stick } from './thumbs.ts';

/** In CSS pixels. Nearer to where it landed, a thumb is only rolling on the button, and gives no direction. */
const DRAG_PIXELS = 18;
/** A thumb that has not begun to drag by then is holding the button. */
const HOLD_SECONDS = 0.2;

interface Finger {
  action: Action;
  start: Point;
  at: Point;
  seconds: number;
  pressed: boolean;
  isFine: boolean;
  /** Set once it has been dragged. */
  aim?: Point;
}

/**
 * Touch buttons that are also aiming sticks. From above, the action waits until the thumb drags, holds still or lifts,
 * so that the first shot does not go the old way.
 */
export class AimingButtons {
  private readonly fingers = new Map<number, Finger>();
  private travel: Point = { x: 0, y: 0 };

  constructor(
    private readonly router: Pick<InputRouter, 'press' | 'release'>,
    private readonly keptAim: KeptAim,
  ) {}

  /** The action whose button is being dragged or held. */
  get aimingAction(): Action | undefined {
    return [...this.fingers.values()].findLast(({ aim, seconds }) => aim || seconds >= HOLD_SECONDS)?.action;
  }

  /**
   * `atOnce` is for a view from behind, where the hero already faces the way that the player looks. With `isFine`, the
   * thumb looks from its first pixel of travel, as a crosshair needs.
   */
  down(id: number, at: Point, action: Action, { atOnce = false, isFine = false }): void {
    const finger = { action, start: at, at, seconds: 0, pressed: false, isFine };
    this.fingers.set(id, finger);
    if (atOnce) this.press(finger);
  }

  move(id: number, to: Point): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const isOut = distance(finger.start, to) >= DRAG_PIXELS;
    if (!isOut && !finger.aim && !finger.isFine) return;
    add(this.travel, { x: (to.x - finger.at.x) * LOOK_GAIN, y: (to.y - finger.at.y) * LOOK_GAIN });
    finger.at = to;
    if (isOut) finger.aim = pastDeadZone(pushOf(finger));
  }

  up(id: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (finger.aim) this.keptAim.keep(finger.aim);
    this.press(finger);
    this.cancel(id);
  }

  /** For a finger that the browser has taken away. */
  cancel(id: number): void {
    const finger = this.fingers.get(id);
    if (finger) this.router.release(touchCode(finger.action));
    this.fingers.delete(id);
  }

  letGo(): void {
    for (const id of this.fingers.keys()) this.cancel(id);
  }

  sticks(): Stick[] {
    return [...this.fingers.values()]
      .filter(({ aim }) => aim)
      .map((finger) => ({ role: 'aim', centre: finger.start, push: pushOf(finger) }));
  }

  /** The aim goes to `keptAim`, and so outlasts the thumb: a wind-up strikes after it has lifted. */
  read(reading: Reading, dtSeconds: number): void {
    for (const finger of this.fingers.values()) {
      finger.seconds += dtSeconds;
      if (finger.aim) this.keptAim.keep(finger.aim);
      if (finger.aim || finger.seconds >= HOLD_SECONDS) this.press(finger);
    }
    add(reading.look, this.travel);
    this.travel = { x: 0, y: 0 };
  }

  private press(finger: Finger): void {
    if (finger.pressed) return;
    finger.pressed = true;
    this.router.press(touchCode(finger.action));
  }
}
