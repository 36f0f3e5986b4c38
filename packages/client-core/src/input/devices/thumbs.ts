import type { Viewport } from '@tidewake/camera-core';
import { add, distance, limitToUnit, pastDeadZone, type Point, type Reading } from '../reading.ts';
import { KeptAim } from './kept-aim.ts';

/** In CSS pixels: how far a thumb travels for a full push. */
export const THUMB_REACH_PIXELS = 48;
/** A thumb has less room than a mouse. */
export const LOOK_GAIN = 2;
const PINCH_PIXELS_PER_NOTCH = 40;
/**
 * A pinch across the middle of the screen: two fingers land within `landMs`. Once they have travelled `pixels`, `share`
 * of it was together or apart, and each finger made at least `shareOfEach` of it.
 */
const PINCH = { landMs: 300, pixels: 16, share: 0.8, shareOfEach: 0.2 };

export type ThumbRole = 'move' | 'aim';

interface Finger extends Landing {
  role: ThumbRole;
  /** Where it came down, which is the middle of its stick. */
  start: Point;
  at: Point;
  /** The other finger of an orbit or a pinch. */
  partner?: Finger | undefined;
}

export interface Landing {
  timeMs: number;
  /** How far apart the fingers of a pinch across the screen's middle may land. 0 where there is nothing to zoom. */
  pinchSpan: number;
}

/** The `pinchSpan` for a finger that lands here. Thumbs rest in the lower half, so there only a close pair may pinch. */
export function pinchSpanAt({ y }: Point, { width, height }: Viewport): number {
  return y > height / 2 ? width * 0.4 : Math.max(width, height) / 2;
}

export interface Stick {
  role: ThumbRole;
  centre: Point;
  /** Of length 0 to 1. */
  push: Point;
}

/**
 * One finger on either half of the screen is a stick. Two on the same half orbit, and pinch to zoom. Two that land
 * together on different halves may be either, so they do nothing until their first few pixels of travel have told.
 */
export class Thumbs {
  readonly keptAim = new KeptAim();
  private readonly fingers = new Map<number, Finger>();
  private undecided: [Finger, Finger] | [] = [];
  private travel: Point = { x: 0, y: 0 };
  private notches = 0;
  /** The fingers that made `travel` may have lifted by the time it is read. */
  private orbited = false;

  down(id: number, at: Point, role: ThumbRole, landing: Landing): void {
    this.decide();
    const others = [...this.fingers.values()];
    const partner = others.find((other) => other.role === role);
    if (partner?.partner) return;
    const finger: Finger = { ...landing, role, start: at, at, partner };
    this.fingers.set(id, finger);
    if (role === 'aim') this.keptAim.forget();
    if (partner) partner.partner = finger;
    else if (others.length === 1 && mayPinch(others[0]!, finger)) {
      others[0]!.start = others[0]!.at;
      this.undecided = [others[0]!, finger];
    }
  }

  move(id: number, to: Point): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (this.undecided.length > 0) finger.at = to;
    else this.drag(finger, to);
  }

  up(id: number): void {
    this.decide();
    const finger = this.fingers.get(id);
    if (!finger) return;
    const { partner } = finger;
    // The finger left over from an orbit has wandered far from where it came down, and is not a full push.
    if (partner) Object.assign(partner, { start: partner.at, partner: undefined });
    else if (finger.role === 'aim') this.keptAim.keep(pastDeadZone(pushOf(finger)));
    this.fingers.delete(id);
  }

  letGo(): void {
    this.fingers.clear();
    this.keptAim.forget();
    this.undecided = [];
  }

  sticks(): Stick[] {
    return [...this.fingers.values()]
      .filter((finger) => !finger.partner)
      .map((finger) => ({ role: finger.role, centre: finger.start, push: pushOf(finger) }));
  }

  read(reading: Reading, { attacking, dtSeconds }: { attacking: boolean; dtSeconds: number }): void {
    add(reading.aim, this.keptAim.step(attacking, dtSeconds));
    // Judged here and not in `move`, which hears of one finger's travel before the other's.
    if (travelOf(this.undecided) >= PINCH.pixels) this.decide();
    if (this.undecided.length > 0) return;
    const sticks = this.sticks();
    for (const { role, push } of sticks) add(reading[role], pastDeadZone(push));
    add(reading.look, this.travel);
    reading.orbiting ||= this.orbited || sticks.length < this.fingers.size;
    reading.zoomNotches += this.notches;
    this.travel = { x: 0, y: 0 };
    this.notches = 0;
    this.orbited = false;
  }

  private drag(finger: Finger, to: Point): void {
    const { partner, at } = finger;
    this.orbited ||= partner !== undefined;
    if (partner || finger.role === 'aim') {
      const gain = partner ? LOOK_GAIN / 2 : LOOK_GAIN;
      add(this.travel, { x: (to.x - at.x) * gain, y: (to.y - at.y) * gain });
    }
    if (partner)
      this.notches += (distance(at, partner.at) - distance(to, partner.at)) / PINCH_PIXELS_PER_NOTCH;
    finger.at = to;
  }

  /** Makes an undecided pair a pinch or two sticks, and replays the travel that was held back. */
  private decide(): void {
    const [a, b] = this.undecided;
    if (!a || !b) return;
    this.undecided = [];
    if (isPinch(a, b)) [a.partner, b.partner] = [b, a];
    const [endOfA, endOfB] = [a.at, b.at];
    [a.at, b.at] = [a.start, b.start];
    this.drag(a, endOfA);
    this.drag(b, endOfB);
  }
}

/** How far a thumb has pushed its stick, of length 0 to 1. */
export const pushOf = ({ start, at }: { start: Point; at: Point }): Point =>
  limitToUnit({ x: (at.x - start.x) / THUMB_REACH_PIXELS, y: (at.y - start.y) / THUMB_REACH_PIXELS });

const travelOf = (fingers: readonly Finger[]) =>
  fingers.reduce((sum, { start, at }) => sum + distance(start, at), 0);

function mayPinch(first: Finger, second: Finger): boolean {
  const together = second.timeMs - first.timeMs <= PINCH.landMs && travelOf([first]) < PINCH.pixels;
  return together && distance(first.at, second.at) < Math.max(first.pinchSpan, second.pinchSpan);
}

function isPinch(a: Finger, b: Finger): boolean {
  const travel = travelOf([a, b]);
  const spread = Math.abs(distance(a.at, b.at) - distance(a.start, b.start));
  const bothMoved = Math.min(travelOf([a]), travelOf([b])) >= PINCH.shareOfEach * travel;
  return bothMoved && spread > PINCH.share * travel;
}
