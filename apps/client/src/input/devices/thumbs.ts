import { add, limitToUnit, pastDeadZone, type Point, type Reading } from '../reading.ts';

/** In CSS pixels: how far a thumb travels for a full push. */
export const THUMB_REACH_PIXELS = 48;
/** A thumb has less room than a mouse. */
const LOOK_GAIN = 2;
const PINCH_PIXELS_PER_NOTCH = 40;

export type ThumbRole = 'move' | 'aim';

interface Finger {
  role: ThumbRole;
  /** Where it came down, which is the middle of its stick. */
  start: Point;
  at: Point;
}

export interface Stick {
  role: ThumbRole;
  centre: Point;
  /** Of length 0 to 1. */
  push: Point;
}

/** One finger on either half of the screen is a stick. Two on the same half orbit, and pinch to zoom. */
export class Thumbs {
  private readonly fingers = new Map<number, Finger>();
  private travel: Point = { x: 0, y: 0 };
  private notches = 0;
  /** The fingers that made `travel` may have lifted by the time it is read. */
  private orbited = false;

  down(id: number, at: Point, role: ThumbRole): void {
    if (this.withRole(role).length < 2) this.fingers.set(id, { role, start: at, at });
  }

  move(id: number, to: Point): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const partner = this.partnerOf(finger);
    this.orbited ||= partner !== undefined;
    if (partner || finger.role === 'aim') {
      const gain = partner ? LOOK_GAIN / 2 : LOOK_GAIN;
      add(this.travel, { x: (to.x - finger.at.x) * gain, y: (to.y - finger.at.y) * gain });
    }
    if (partner) this.notches += (gap(finger.at, partner.at) - gap(to, partner.at)) / PINCH_PIXELS_PER_NOTCH;
    finger.at = to;
  }

  up(id: number): void {
    const finger = this.fingers.get(id);
    const partner = finger && this.partnerOf(finger);
    // The finger left over from an orbit has wandered far from where it came down, and is not a full push.
    if (partner) partner.start = partner.at;
    this.fingers.delete(id);
  }

  letGo(): void {
    this.fingers.clear();
  }

  sticks(): Stick[] {
    return [...this.fingers.values()]
      .filter((finger) => !this.partnerOf(finger))
      .map(({ role, start, at }) => ({
        role,
        centre: start,
        push: limitToUnit({
          x: (at.x - start.x) / THUMB_REACH_PIXELS,
          y: (at.y - start.y) / THUMB_REACH_PIXELS,
        }),
      }));
  }

  read(reading: Reading): void {
    const sticks = this.sticks();
    for (const { role, push } of sticks) add(reading[role], pastDeadZone(push));
    add(reading.look, this.travel);
    reading.orbiting ||= this.orbited || sticks.length < this.fingers.size;
    reading.zoomNotches += this.notches;
    this.travel = { x: 0, y: 0 };
    this.notches = 0;
    this.orbited = false;
  }

  private withRole(role: ThumbRole): Finger[] {
    return [...this.fingers.values()].filter((finger) => finger.role === role);
  }

  private partnerOf(finger: Finger): Finger | undefined {
    return this.withRole(finger.role).find((other) => other !== finger);
  }
}

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
