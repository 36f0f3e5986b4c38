import type { CameraConfig } from '../config/schema.ts';
import { Damping } from './damping.ts';

const SHARE_HELD_BACK = 0.25;

/** Takes the jitter out of mouse travel by putting some of it off. None is ever lost. */
export class MouseFilter {
  /** Put the frame's travel here and call `advance`, which replaces it with the travel to use. */
  x = 0;
  /** As `x`, for vertical travel. */
  y = 0;
  /** The travel still to come out. */
  heldX = 0;
  /** As `heldX`, for vertical travel. */
  heldY = 0;
  private restSeconds = Infinity;
  private readonly damping = new Damping();

  constructor() {
    this.damping.closing = 1 - SHARE_HELD_BACK;
  }

  /** Call once a frame. Replaces `x` and `y` with the travel to use, by the config's `chase.mouseLowPassWindow`. */
  advance(frame: { dtSeconds: number; config: CameraConfig }): void {
    if (!(frame.dtSeconds > 0)) return;
    const { x, y, heldX, heldY, damping } = this;
    const windowSeconds = frame.config.chase.mouseLowPassWindow;
    if (windowSeconds === 0 || this.restSeconds > windowSeconds) {
      this.heldX = this.heldY = 0;
    } else {
      damping.prepare(frame);
      this.heldX = heldX * damping.gapKept + x * damping.travelKept;
      this.heldY = heldY * damping.gapKept + y * damping.travelKept;
    }
    this.x = x + heldX - this.heldX;
    this.y = y + heldY - this.heldY;
    this.restSeconds = x === 0 && y === 0 ? this.restSeconds + frame.dtSeconds : 0;
  }

  /** Drops the travel that is still to come out. */
  reset(): void {
    this.x = this.y = this.heldX = this.heldY = 0;
    this.restSeconds = Infinity;
  }
}
