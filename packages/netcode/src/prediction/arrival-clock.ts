import { STEP_MS } from '@tidewake/schema';
import { KEEP_ALIVE_MS } from '@tidewake/schema/internal';

/** The least value of the last few seconds: always more than the time between two patches, or two pings. */
class RecentLeast {
  private static readonly SPAN_MS = 1.25 * KEEP_ALIVE_MS;
  private current = Infinity;
  private earlier = Infinity;
  private span = 0;

  /** With no sample, it only reads. Infinity if there has been none lately. */
  update(nowMs: number, sample = Infinity): number {
    const span = Math.floor(nowMs / RecentLeast.SPAN_MS);
    if (span !== this.span) {
      this.earlier = span === this.span + 1 ? this.current : Infinity;
      this.current = Infinity;
      this.span = span;
    }
    this.current = Math.min(this.current, sample);
    return Math.min(this.current, this.earlier);
  }
}

/**
 * Estimates the room's tick at which an input reaches the server, on the caller's frame clock. Jitter, stalls and a busy
 * page only ever add delay, so it goes by the quickest patch, ping and answer of the last few seconds. Those seconds
 * move on, and so it follows a change of latency, or a server that has lost time.
 */
export class ArrivalClock {
  /** The room's time of arrival, less the frame time of sending. */
  private offsetMs = 0;
  private ageMs = 0;
  /** Timed as it came, since the frame that finds it may be much later. */
  private heard: { roomMs: number; atMs: number } | undefined;
  private readonly ages = new RecentLeast();
  private readonly pings = new RecentLeast();
  private readonly answers = new RecentLeast();

  constructor(newestMs: number) {
    this.hear(newestMs);
  }

  hear(roomMs: number): void {
    this.heard = { roomMs, atMs: performance.now() };
  }

  /** An input that was sent at that frame time had been stepped by that time on the room's clock. */
  noteAnswer(nowMs: number, sentMs: number, roomMs: number): void {
    this.answers.update(nowMs, roomMs - sentMs);
  }

  /** @param pingMs 0 until it is known */
  update(nowMs: number, pingMs: number): void {
    const { heard } = this;
    this.heard = undefined;
    const ageMs = this.ages.update(nowMs, heard && nowMs - (performance.now() - heard.atMs) - heard.roomMs);
    if (ageMs < Infinity) this.ageMs = ageMs;
    const roundTripMs = Math.min(pingMs, this.pings.update(nowMs, pingMs || undefined));
    this.offsetMs = Math.min(roundTripMs - this.ageMs, this.answers.update(nowMs));
  }

  /** Fractional. */
  tickAt(sentMs: number): number {
    return (sentMs + this.offsetMs) / STEP_MS;
  }
}
