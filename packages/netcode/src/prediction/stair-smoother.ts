/** Long enough to even out steps at a run, and short enough that feet stay near them. */
const EASE_MS = 50;

/** Lets the drawn height trail the true one on stairs, which rises by fits and starts. */
export class StairSmoother {
  private lag = 0;
  private last: { y: number; nowMs: number } | undefined;

  /** Gives the height to draw at. */
  smooth(y: number, isOnStairs: boolean, nowMs: number): number {
    const last = (this.last ??= { y, nowMs });
    const decay = Math.exp(-Math.max(0, nowMs - last.nowMs) / EASE_MS);
    // A rise is spread over the frame, so on average half of the frame's easing applies to it.
    this.lag = this.lag * decay + (isOnStairs ? (y - last.y) * Math.sqrt(decay) : 0);
    last.y = y;
    last.nowMs = nowMs;
    return y - this.lag;
  }

  /** Heights are measured from somewhere else, and so are this much more. */
  shift(units: number): void {
    if (this.last) this.last.y += units;
  }

  cut(): void {
    this.lag = 0;
    this.last = undefined;
  }
}
