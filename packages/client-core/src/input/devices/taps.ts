import { distance, type Point } from '../reading.ts';

/** In CSS pixels. A finger that strays further is dragging. */
const TAP_SLOP_PIXELS = 15;
const DOUBLE_TAP_MS = 400;

export type Contact = Point & { id: number };

/** Finds the taps that are made while another finger is on the screen. */
export class SharedTaps {
  private readonly candidates = new Map<number, { start: Point; shared: boolean }>();
  private last = { at: { x: 0, y: 0 }, timeMs: -Infinity, count: 0 };

  /** `fingerCount` is how many are on the screen with this one. */
  down(contact: Contact, fingerCount: number): void {
    if (fingerCount === 1) this.candidates.clear();
    this.candidates.set(contact.id, { start: contact, shared: false });
    for (const candidate of this.candidates.values()) candidate.shared = fingerCount > 1;
  }

  move(contact: Contact): void {
    const start = this.candidates.get(contact.id)?.start;
    if (start && distance(start, contact) > TAP_SLOP_PIXELS) this.candidates.delete(contact.id);
  }

  /** 0 if this was no shared tap. Otherwise how many it makes in a row, as a click's `detail` counts them. */
  up(contact: Contact, timeMs: number): number {
    this.move(contact);
    const shared = this.candidates.get(contact.id)?.shared;
    this.candidates.delete(contact.id);
    if (!shared) return 0;
    const { last } = this;
    const again = timeMs - last.timeMs < DOUBLE_TAP_MS && distance(last.at, contact) <= 2 * TAP_SLOP_PIXELS;
    this.last = { at: contact, timeMs, count: again ? last.count + 1 : 1 };
    return this.last.count;
  }
}
