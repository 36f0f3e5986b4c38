import { padCode } from '../../bindings/actions.ts';
import { PadNavigation } from '../navigation/pad-navigation.ts';
import { add, stickTravel, type Reading } from '../reading.ts';
import type { Switchboard } from '../switchboard.ts';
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
    private readonly board: Switchboard,
    signal: AbortSignal,
  ) {
    // The button that began the game may still be down, and is not a jump.
    this.pads.poll(connectedPads());
    addEventListener('blur', () => (this.focused = false), { signal });
    addEventListener('focus', () => (this.focused = true), { signal });
  }

  read(reading: Reading, dtSeconds: number, swapSticks: boolean): void {
    const { pads, board } = this;
    pads.poll(connectedPads());
    for (const button of pads.released) board.release(padCode(button));
    if (!this.focused) return;
    if (pads.inUse) board.device.value = 'pad';

    if (board.intercepting) return this.answerSlot(dtSeconds);
    this.answer.reset();

    const inPanel = board.held.peek();
    for (const button of pads.pressed) {
      const navigated = inPanel && this.navigation.press(button, document.body);
      if (!navigated) board.press(padCode(button));
    }
    if (inPanel) return this.navigation.steer(pads, document.body, dtSeconds);

    const [move, aim] = swapSticks ? [pads.right, pads.left] : [pads.left, pads.right];
    add(reading.move, move);
    add(reading.aim, aim);
    add(reading.look, stickTravel(aim, dtSeconds));
  }

  private answerSlot(dtSeconds: number): void {
    const answer = this.answer.step(this.pads, dtSeconds);
    if (answer === 'cancel') this.board.backOut();
    else if (answer !== undefined) this.board.press(padCode(answer));
    this.navigation.waitForRest();
  }
}
