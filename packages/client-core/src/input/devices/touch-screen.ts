import { signal } from '@preact/signals';
import type { Action } from '../../bindings/actions.ts';
import type { Reading } from '../reading.ts';
import type { InputRouter } from '../input-router.ts';
import { AimingButtons } from './aiming-buttons.ts';
import { Thumbs, pinchSpanAt, type Stick } from './thumbs.ts';

const isFinger = ({ pointerType }: PointerEvent) => pointerType !== 'mouse';
const placeOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY });

/** Feeds the fingers on the canvas to `Thumbs`, and those on a button with `data-aims` to `AimingButtons`. */
export class TouchScreen {
  /** For drawing. */
  readonly sticks = signal<Stick[]>([]);
  readonly aimingAction = signal<Action | undefined>(undefined);
  private readonly thumbs = new Thumbs();
  private readonly buttons: AimingButtons;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly router: InputRouter,
    { swapSticks, fromBehind, isAiming }: Record<'swapSticks' | 'fromBehind' | 'isAiming', () => boolean>,
    stopped: AbortSignal,
  ) {
    this.buttons = new AimingButtons(router, this.thumbs.keptAim);
    const listen = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
      act: (event: PointerEvent) => void,
    ) => {
      const listener = (event: PointerEvent) => {
        if (!isFinger(event)) return;
        act(event);
        this.sticks.value = [...this.thumbs.sticks(), ...this.buttons.sticks()];
      };
      addEventListener(type, listener, { signal: stopped });
    };

    // A change of device lays the HUD out anew, which must not move a button from under the finger that is tapping it.
    let isTappingHud = false;
    const finishTap = () => {
      if (isTappingHud) router.device.value = 'touch';
      isTappingHud = false;
    };
    addEventListener('click', finishTap, { capture: true, signal: stopped });

    listen('pointerdown', (event) => {
      const { target, pointerId } = event;
      const at = placeOf(event);
      const within = (selector: string) => (target instanceof Element ? target.closest(selector) : null);
      isTappingHud = within('.corner') !== null;
      if (!isTappingHud) router.device.value = 'touch';
      const aims = within('[data-aims]')?.getAttribute('data-aims');
      if (aims) this.buttons.down(pointerId, at, aims, { atOnce: fromBehind(), isFine: isAiming() });
      if (target !== canvas) return;
      // This stops the mouse events that a browser makes up after a tap, and with them the usual change of focus.
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (router.held.peek()) return;
      const onLeft = at.x < innerWidth / 2;
      this.thumbs.down(pointerId, at, onLeft === swapSticks() ? 'aim' : 'move', {
        timeMs: event.timeStamp,
        pinchSpan: fromBehind() ? pinchSpanAt(at, { width: innerWidth, height: innerHeight }) : 0,
      });
    });
    listen('pointermove', (event) => {
      this.thumbs.move(event.pointerId, placeOf(event));
      this.buttons.move(event.pointerId, placeOf(event));
    });
    listen('pointerup', ({ pointerId }) => {
      this.thumbs.up(pointerId);
      this.buttons.up(pointerId);
    });
    listen('pointercancel', ({ pointerId }) => {
      this.thumbs.up(pointerId);
      this.buttons.cancel(pointerId);
    });
  }

  read(reading: Reading, dtSeconds: number): void {
    this.buttons.read(reading, dtSeconds);
    this.aimingAction.value = this.buttons.aimingAction;
    const attacking = this.router.device.peek() === 'touch' && this.router.isAimedActionDown;
    this.thumbs.read(reading, { attacking, dtSeconds });
  }

  letGo(): void {
    this.thumbs.letGo();
    this.buttons.letGo();
    this.sticks.value = [];
  }
}
