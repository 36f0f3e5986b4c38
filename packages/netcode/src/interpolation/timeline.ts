import { KEEP_ALIVE_MS } from '@tidewake/schema/internal';
import type { PatchTimes } from './patch-times.ts';

const MOST_DELAY_MS = 300;
/** The next patch may be later than any so far: by this time, and by this share of the link's jitter. */
const MARGIN = { ms: 8, share: 0.3 };
/** Of patches heard, so that what is known of a link outlasts a quiet spell. */
const WINDOW_MS = 2000;
/** The picture runs at most this much slow while its delay rises, and this much fast while it falls. */
const SLEW = { rising: 0.08, falling: 0.04 };
/** Further out than this, it jumps: replaying a stall or a hidden tab in fast motion would help nobody. */
const JUMP_MS = 400;
/** A stall ends in fresh news. If this many frames in a row find only old news, the room has lost time. */
const MOST_LATE_FRAMES = 3;

const noAges = () => ({ least: Infinity, most: -Infinity });

/**
 * The room's time at which other things are drawn: far enough behind the freshest news that the next patch is there
 * in time. That is about one patch on a steady link, and more on one whose patches come unevenly.
 * It is driven by the caller's frame times alone, which the SDK's clock cannot be.
 */
export class Timeline {
  timeMs: number;
  /** The time between patches, which is longer while the room is crowded. */
  private patchMs: number;
  private offsetMs: number | undefined;
  private lastFrameMs: number | undefined;
  /** If patches have come since the last frame, the time up to which that frame had the truth. */
  private knownUntilMs: number | undefined;
  // The least and greatest age of the news, as frames found it, in this window and in the one before.
  private windowLeftMs = WINDOW_MS;
  private ages = noAges();
  private earlierAges = this.ages;
  private lateFrames = 0;

  constructor(
    public newestMs: number,
    patchesPerSecond: number,
  ) {
    this.patchMs = 1000 / patchesPerSecond;
    this.timeMs = newestMs - this.patchMs;
    this.knownUntilMs = newestMs;
  }

  hear({ timeMs, previousMs }: PatchTimes): void {
    this.newestMs = timeMs;
    this.knownUntilMs ??= previousMs;
    this.patchMs = timeMs - previousMs;
    this.windowLeftMs -= this.patchMs;
  }

  /** @param mayBeQuiet whether no patch means no change. Otherwise it waits for news, and never guesses. */
  update(nowMs: number, dtMs: number, mayBeQuiet: boolean): void {
    // The patch that the first frame finds may be of any age, so the delay is set anew by the next one.
    const isFirstNews =
      this.lastFrameMs === undefined || (this.offsetMs === undefined && this.knownUntilMs === undefined);
    this.noteAges(nowMs);

    const least = this.leastAgeMs;
    const spread = Math.max(this.ages.most, this.earlierAges.most) - least;
    const marginMs = MARGIN.ms + MARGIN.share * Math.max(0, spread - this.patchMs);
    const wanted = least + Math.min(MOST_DELAY_MS, Math.max(this.patchMs, spread + marginMs));

    const change = wanted - (this.offsetMs ?? wanted);
    const slew = change > 0 ? SLEW.rising : SLEW.falling;
    const mostChange = Math.abs(change) > JUMP_MS ? Infinity : slew * dtMs;
    const offsetMs = (this.offsetMs ?? wanted) + Math.min(mostChange, Math.max(-mostChange, change));
    if (!isFirstNews) this.offsetMs = offsetMs;

    const limitMs = this.newestMs + (mayBeQuiet ? KEEP_ALIVE_MS + MOST_DELAY_MS : 0);
    this.timeMs = Math.max(this.timeMs, Math.min(limitMs, nowMs - offsetMs));
  }

  /** A patch is at its youngest in the frame that finds it, and the news before it was at its oldest a frame earlier. */
  private noteAges(nowMs: number): void {
    const { lastFrameMs = -Infinity, knownUntilMs } = this;
    this.lastFrameMs = nowMs;
    this.knownUntilMs = undefined;
    if (knownUntilMs === undefined) return;

    const ageMs = nowMs - this.newestMs;
    this.lateFrames = ageMs > this.leastAgeMs + MOST_DELAY_MS ? this.lateFrames + 1 : 0;
    if (this.lateFrames >= MOST_LATE_FRAMES) this.earlierAges = this.ages = noAges();
    if (this.windowLeftMs <= 0) {
      this.windowLeftMs = WINDOW_MS;
      this.earlierAges = this.ages;
      this.ages = noAges();
    }
    this.ages.least = Math.min(this.ages.least, ageMs);
    this.ages.most = Math.max(this.ages.most, lastFrameMs - knownUntilMs);
  }

  private get leastAgeMs(): number {
    return Math.min(this.ages.least, this.earlierAges.least);
  }
}
