import { pastDeadZone, type Point } from './reading.ts';

/** The part of the browser's `Gamepad` that is read. */
export interface PadState {
  index: number;
  mapping: string;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** Some browsers offer no pads to a page on plain http. */
export const connectedPads = (): (PadState | null)[] => navigator.getGamepads?.() ?? [];

/** Every connected pad as one, polled once a frame. One that is unplugged simply lets go of everything. */
export class Pads {
  left: Point = { x: 0, y: 0 };
  right: Point = { x: 0, y: 0 };
  down: ReadonlySet<number> = new Set();
  /** The buttons that went down, and up, between the last two polls. */
  pressed: number[] = [];
  released: number[] = [];
  /** Pedals and the like rest with an axis right over, so an unknown layout counts only once a button is pressed. */
  private readonly vouchedFor = new Set<number>();

  poll(states: readonly (PadState | null)[]): void {
    const down = new Set<number>();
    this.left = this.right = { x: 0, y: 0 };
    for (const pad of states) {
      if (!pad) continue;
      for (const [button, { pressed }] of pad.buttons.entries()) {
        if (!pressed) continue;
        down.add(button);
        this.vouchedFor.add(pad.index);
      }
      if (pad.mapping === '' && !this.vouchedFor.has(pad.index)) continue;
      const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
      this.left = stronger(this.left, pastDeadZone({ x: leftX, y: leftY }));
      this.right = stronger(this.right, pastDeadZone({ x: rightX, y: rightY }));
    }
    this.pressed = [...down].filter((button) => !this.down.has(button));
    this.released = [...this.down].filter((button) => !down.has(button));
    this.down = down;
  }

  get inUse(): boolean {
    const { left, right } = this;
    return this.pressed.length > 0 || left.x !== 0 || left.y !== 0 || right.x !== 0 || right.y !== 0;
  }
}

const stronger = (a: Point, b: Point) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a);
