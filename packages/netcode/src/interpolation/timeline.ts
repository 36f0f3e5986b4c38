const LEAST_DELAY_MS = 100;
const MOST_DELAY_MS = 300;
const MARGIN_MS = 10;
const WINDOW_MS = 1500;
/** The picture runs at most this much fast or slow while its delay changes. */
const SLEW = 0.08;
/** Further out than this, it jumps: replaying a stall or a hidden tab in fast motion would help nobody. */
const JUMP_MS = 400;

/**
 * The room's time at which other things are drawn: 100 ms behind the freshest news, and more on a link whose
 * patches come unevenly. It is driven by the caller's frame times alone, which the SDK's clock cannot be.
 */
export class Timeline {
  timeMs: number;
  private offsetMs: number | undefined;
  // The least and greatest age of the newest patch, as frames found it, in this window and in the one before.
  private windowEndsMs = -Infinity;
  private ages = { least: Infinity, most: -Infinity };
  private earlierAges = this.ages;

  constructor(newestMs: number) {
    this.timeMs = newestMs - LEAST_DELAY_MS;
  }

  update(nowMs: number, dtMs: number, newestMs: number): void {
    if (nowMs >= this.windowEndsMs) {
      this.windowEndsMs = nowMs + WINDOW_MS;
      this.earlierAges = this.ages;
      this.ages = { least: Infinity, most: -Infinity };
    }
    this.ages.least = Math.min(this.ages.least, nowMs - newestMs);
    this.ages.most = Math.max(this.ages.most, nowMs - newestMs);

    const least = Math.min(this.ages.least, this.earlierAges.least);
    const spread = Math.max(this.ages.most, this.earlierAges.most) - least;
    const wanted = least + Math.min(MOST_DELAY_MS, Math.max(LEAST_DELAY_MS, spread + MARGIN_MS));

    const offset = this.offsetMs ?? wanted;
    const change = wanted - offset;
    const mostChange = Math.abs(change) > JUMP_MS ? Infinity : SLEW * dtMs;
    this.offsetMs = offset + Math.min(mostChange, Math.max(-mostChange, change));
    // It waits for news and never guesses, and so it never has to run backward.
    this.timeMs = Math.max(this.timeMs, Math.min(newestMs, nowMs - this.offsetMs));
  }
}
