import { add, distance, limitToUnit, pastDeadZone, type Point, type Reading } from '../reading.ts';
import { KeptAim } from './kept-aim.ts';

/** In CSS pixels: how far a thumb travels for a full push. */
export const THUMB_REACH_PIXELS = 48;
/** A thumb has less room than a mouse. */
const LOOK_GAIN = 2;
const PINCH_PIXELS_PER_NOTCH = 40;
/** Two fingers land within `landMs`, and once they have travelled `pixels`, this share of it was together or apart. */
const PINCH = { landMs: 300, pixels: 16, share: 0.8 };

export type ThumbRole = 'move' | 'aim';

interface Finger {
  role: ThumbRole;
  /** Where it came down, which is the middle of its stick. */
  start: Point;
  at: Point;
  landedMs: number;
  /** The other finger of an orbit or a pinch. */
  partner?: Finger | undefined;
}

export interface Landing {
  timeMs: number;
  /** How far apart the fingers of a pinch across the screen's middle may land. 0 where there is nothing to zoom. */
  pinchSpan: number;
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
  private readonly fingers = new Map<number, Finger>();
  private undecided: [Finger, Finger] | [] = [];
  private readonly keptAim = new KeptAim();
  private travel: Point = { x: 0, y: 0 };
  private notches = 0;
  /** The fingers that made `travel` may have lifted by the time it is read. */
  private orbited = false;

  down(id: number, at: Point, role: ThumbRole, { timeMs, pinchSpan }: Landing): void {
    this.decide();
    const others = [...this.fingers.values()];
    const partner = others.find((other) => other.role === role);
    if (partner?.partner) return;
    const finger: Finger = { role, start: at, at, landedMs: timeMs, partner };
    this.fingers.set(id, finger);
    if (role === 'aim') this.keptAim.forget();
    if (partner) partner.partner = finger;
    else if (others.length === 1 && mayPinch(others[0]!, finger, pinchSpan)) {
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
    const spread = Math.abs(distance(a.at, b.at) - distance(a.start, b.start));
    if (spread > PINCH.share * travelOf([a, b])) [a.partner, b.partner] = [b, a];
    const [endOfA, endOfB] = [a.at, b.at];
    [a.at, b.at] = [a.start, b.start];
    this.drag(a, endOfA);
    this.drag(b, endOfB);
  }
}

const pushOf = ({ start, at }: Finger) =>
  limitToUnit({ x: (at.x - start.x) / THUMB_REACH_PIXELS, y: (at.y - start.y) / THUMB_REACH_PIXELS });

const travelOf = (fingers: readonly Finger[]) =>
  fingers.reduce((sum, { start, at }) => sum + distance(start, at), 0);

function mayPinch(first: Finger, second: Finger, span: number): boolean {
  const together = second.landedMs - first.landedMs <= PINCH.landMs && travelOf([first]) < PINCH.pixels;
  return together && distance(first.at, second.at) < span;
}
