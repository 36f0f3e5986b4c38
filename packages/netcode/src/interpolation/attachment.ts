import { turnBetween, type MapTime } from '@tidewake/sim';
import {
  boardingShare,
  createBearing,
  fromMoverFrame,
  toMoverFrame,
  type Bearing,
  type Mover,
} from '@tidewake/sim/internal';

const PARTS = ['x', 'y', 'z', 'yaw'] as const;

const carried = createBearing();

/**
 * Other heroes are drawn in the past, and movers in the future, at the viewer's own predicted tick. This carries a rider
 * through the time between. After they board or leave, the difference that it makes is blended in or out.
 */
export class Attachment {
  private isBlended = false;
  private mover: Mover | undefined;
  private sinceMs: number | undefined;
  /** Each is a difference from the rider's place in the past. */
  private readonly shift = { earlier: createBearing(), wanted: createBearing(), shown: createBearing() };

  /** Whatever the next call finds is shown at once. */
  forget(): void {
    this.sinceMs = undefined;
    this.isBlended = false;
  }

  /** @param at a place on the map at `tick`, which is changed to where it is drawn */
  apply(at: Bearing, mover: Mover | undefined, timeMs: number, tick: number, drawn: MapTime): void {
    if (!mover && !this.mover && this.isBlended) return;
    const { earlier, wanted, shown } = this.shift;
    if (this.sinceMs === undefined || mover !== this.mover) {
      this.sinceMs = this.sinceMs === undefined ? -Infinity : timeMs;
      this.mover = mover;
      Object.assign(earlier, shown);
      Object.assign(wanted, createBearing());
    }
    // A mover that leaps leaves its riders behind.
    if (mover && !mover.leaps(tick, drawn.tick, drawn.switches)) {
      toMoverFrame(mover, tick, drawn.switches, at, carried);
      fromMoverFrame(mover, drawn.tick, drawn.switches, carried, carried);
      for (const part of PARTS) wanted[part] = carried[part] - at[part];
      wanted.yaw = turnBetween(0, wanted.yaw);
    }
    const share = boardingShare(timeMs - this.sinceMs);
    this.isBlended = share === 1;
    for (const part of PARTS)
      at[part] += shown[part] = earlier[part] + (wanted[part] - earlier[part]) * share;
  }
}
