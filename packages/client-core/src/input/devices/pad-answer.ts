/** B and Start, in the standard layout. */
const BACK_BUTTONS: ReadonlySet<number> = new Set([1, 9]);
const HOLD_SECONDS = 1;

/** Reads a pad while a slot waits for a button. B and Start back out, as they do anywhere, so they are bound by holding. */
export class PadAnswer {
  private held: { button: number; seconds: number } | undefined;

  /** The button to bind, `'cancel'`, or nothing yet. */
  step(pads: { pressed: readonly number[]; down: ReadonlySet<number> }, dtSeconds: number) {
    const [button] = pads.pressed;
    const { held } = this;
    this.held = undefined;
    if (button !== undefined) {
      if (!BACK_BUTTONS.has(button)) return button;
      this.held = { button, seconds: 0 };
    } else if (held) {
      if (!pads.down.has(held.button)) return 'cancel';
      held.seconds += dtSeconds;
      if (held.seconds >= HOLD_SECONDS) return held.button;
      this.held = held;
    }
    return undefined;
  }

  reset(): void {
    this.held = undefined;
  }
}
