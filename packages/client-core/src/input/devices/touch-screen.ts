import { signal } from '@preact/signals';
import type { Reading } from '../reading.ts';
import type { Switchboard } from '../switchboard.ts';
import { Thumbs, type Stick } from './thumbs.ts';

const isFinger = ({ pointerType }: PointerEvent) => pointerType !== 'mouse';
const placeOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY });

/** Feeds the fingers on the canvas to `Thumbs`. */
export class TouchScreen {
  /** For drawing. */
  readonly sticks = signal<Stick[]>([]);
  private readonly thumbs = new Thumbs();

  constructor(
    canvas: HTMLCanvasElement,
    private readonly board: Switchboard,
    { swapSticks, canZoom }: { swapSticks: () => boolean; canZoom: () => boolean },
    stopped: AbortSignal,
  ) {
    const listen = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      act: (event: PointerEvent) => void,
    ) => {
      const listener = (event: PointerEvent) => {
        if (!isFinger(event)) return;
        act(event);
        this.sticks.value = this.thumbs.sticks();
      };
      addEventListener(type, listener, { signal: stopped });
    };

    // A change of device lays the HUD out anew, which must not move a button from under the finger that is tapping it.
    let isTappingHud = false;
    const finishTap = () => {
      if (isTappingHud) board.device.value = 'touch';
      isTappingHud = false;
    };
    addEventListener('click', finishTap, { capture: true, signal: stopped });

    listen('pointerdown', (event) => {
      isTappingHud = event.target instanceof Element && event.target.closest('.corner') !== null;
      if (!isTappingHud) board.device.value = 'touch';
      if (event.target !== canvas) return;
      // This stops the mouse events that a browser makes up after a tap, and with them the usual change of focus.
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (board.held.peek()) return;
      const onLeft = event.clientX < innerWidth / 2;
      this.thumbs.down(event.pointerId, placeOf(event), onLeft === swapSticks() ? 'aim' : 'move', {
        timeMs: event.timeStamp,
        // Thumbs at the two ends of the screen are further apart than this.
        pinchSpan: canZoom() ? Math.max(innerWidth, innerHeight) / 2 : 0,
      });
    });
    listen('pointermove', (event) => this.thumbs.move(event.pointerId, placeOf(event)));
    listen('pointerup', (event) => this.thumbs.up(event.pointerId));
    listen('pointercancel', (event) => this.thumbs.up(event.pointerId));
  }

  read(reading: Reading, dtSeconds: number): void {
    const attacking = this.board.device.peek() === 'touch' && this.board.isAimedActionDown;
    this.thumbs.read(reading, { attacking, dtSeconds });
  }

  letGo(): void {
    this.thumbs.letGo();
    this.sticks.value = [];
  }
}
