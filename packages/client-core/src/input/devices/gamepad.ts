import { padCode } from '../../bindings/actions.ts';
import { PadNavigation } from '../navigation/pad-navigation.ts';
import { add, stickTravel, type Reading } from '../reading.ts';
import type { InputRouter } from '../input-router.ts';
import { PadAnswer } from './pad-answer.ts';
import { connectedPads, Pads } from '../pads.ts';

/** Twin sticks in play, and a way round the page while a panel holds the input. */
export class TwinSticks {
  private readonly pads = new Pads();
  private readonly navigation = new PadNavigation();
  private readonly answer = new PadAnswer();
  /** Browsers go on reporting a pad to a window that has lost the focus, and two windows are two players. */
  private focused = true;

  constructor(
    private readonly router: InputRouter,
    signal: AbortSignal,
  ) {
    // The button that began the game may still be down, and is not a jump.
    this.pads.poll(connectedPads());
    addEventListener('blur', () => (this.focused = false), { signal });
    addEventListener('focus', () => (this.focused = true), { signal });
  }

  read(reading: Reading, dtSeconds: number, swapSticks: boolean): void {
    const { pads, router } = this;
    pads.poll(connectedPads());
    for (const button of pads.released) router.release(padCode(button));
    if (!this.focused) return;
    if (pads.inUse) router.device.value = 'pad';

    if (router.intercepting) return this.answerSlot(dtSeconds);
    this.answer.reset();

    const inPanel = router.held.peek();
    for (const button of pads.pressed) {
      const navigated = inPanel && this.navigation.press(button);
      if (!navigated) router.press(padCode(button));
    }
    if (inPanel) return this.navigation.steer(pads, dtSeconds);
    // What is held as a panel opens was meant for the hero, or opened the panel.
    this.navigation.waitForRest();

    const [move, aim] = swapSticks ? [pads.right, pads.left] : [pads.left, pads.right];
    add(reading.move, move);
    add(reading.aim, aim);
    add(reading.look, stickTravel(aim, dtSeconds));
  }

  private answerSlot(dtSeconds: number): void {
    const answer = this.answer.step(this.pads, dtSeconds);
    if (answer === 'cancel') this.router.backOut();
    else if (answer !== undefined) this.router.press(padCode(answer));
    this.navigation.waitForRest();
  }
}
