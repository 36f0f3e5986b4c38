import type { Point } from '../reading.ts';

const SUSPECT_MOVES = 2;
const HUGE_PIXELS = 100;

/** As it captures the pointer, a browser may report the cursor's leap to the middle as the player's own travel. */
export class CaptureGuard {
  private suspectMoves = 0;

  onCaptured(): void {
    this.suspectMoves = SUSPECT_MOVES;
  }

  admits({ x, y }: Point): boolean {
    if (this.suspectMoves === 0 || (x === 0 && y === 0)) return true;
    const huge = Math.hypot(x, y) > HUGE_PIXELS;
    this.suspectMoves = huge ? 0 : this.suspectMoves - 1;
    return !huge;
  }
}
