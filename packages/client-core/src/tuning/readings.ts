import type { Vec3 } from '@tidewake/camera-core';

export const HISTORY_SECONDS = 6;

export interface LagSample {
  atSeconds: number;
  dtSeconds: number;
  lag: number;
  /** Whether the camera cut in this frame. */
  cut: boolean;
}

export const showPoint = ({ x, y, z }: Vec3) => [x, y, z].map((part) => part.toFixed(2)).join(', ');

/** The last few seconds of frames, kept while the panel is shut too, so that it opens on what just happened. */
export class Readings {
  readonly samples: LagSample[] = [];
  private nowSeconds = 0;
  private cut = false;
  private snap: { reason: string; atSeconds: number } | undefined;

  recordSnap({ reason }: { reason: string }): void {
    this.snap = { reason, atSeconds: this.nowSeconds };
    this.cut = true;
  }

  recordFrame(nowSeconds: number, lag: number): void {
    // A frame's own `dtSeconds` is capped, which would hide the very frames worth seeing.
    const dtSeconds = nowSeconds - (this.samples.at(-1)?.atSeconds ?? nowSeconds);
    this.nowSeconds = nowSeconds;
    this.samples.push({ atSeconds: nowSeconds, dtSeconds, lag, cut: this.cut });
    this.cut = false;
    while (this.samples[0]!.atSeconds < nowSeconds - HISTORY_SECONDS) this.samples.shift();
  }

  /** Over the last second. */
  get frameTime(): string {
    const times = this.samples
      .filter(({ atSeconds }) => atSeconds > this.nowSeconds - 1)
      .map(({ dtSeconds }) => dtSeconds * 1000);
    const mean = times.reduce((sum, ms) => sum + ms, 0) / Math.max(1, times.length);
    return `${mean.toFixed(1)} ms, worst ${Math.max(0, ...times).toFixed(0)}`;
  }

  get lastSnap(): string {
    const { snap } = this;
    return snap ? `${snap.reason}, ${Math.floor(this.nowSeconds - snap.atSeconds)} s ago` : 'none yet';
  }
}
