import type { Point } from '../reading.ts';

const KEPT_SECONDS = 1.5;

/** One thumb both aims and presses Attack, so its aim outlasts it: for the way over, and from one swing to the next. */
export class KeptAim {
  private kept: Point = { x: 0, y: 0 };
  private secondsLeft = 0;

  keep(aim: Point): void {
    this.kept = aim;
    this.secondsLeft = KEPT_SECONDS;
  }

  forget(): void {
    this.secondsLeft = 0;
  }

  /** The aim for this frame. */
  step(attacking: boolean, dtSeconds: number): Point {
    if (this.secondsLeft <= 0) return { x: 0, y: 0 };
    this.secondsLeft = attacking ? KEPT_SECONDS : this.secondsLeft - dtSeconds;
    return this.kept;
  }
}
