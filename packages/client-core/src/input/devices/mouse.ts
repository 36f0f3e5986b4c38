import { signal } from '@preact/signals';
import { mouseCode } from '../../bindings/actions.ts';
import { add, cursorAim, wheelNotches, type Point, type Reading } from '../reading.ts';
import type { InputRouter } from '../input-router.ts';
import { CaptureGuard } from './capture-guard.ts';

/** A nudged desk should not take the hints away from a pad. */
const DELIBERATE_PIXELS = 3;

/** A cursor to aim with in the follow view, and a captured pointer to look with from behind. */
export class Mouse {
  readonly captured = signal(false);
  private cursor: Point | undefined;
  private travel: Point = { x: 0, y: 0 };
  private notches = 0;
  /** The button that made `travel` an orbit may be up by the time it is read. */
  private orbited = false;
  private dragging = false;
  private captureRefused = false;
  private readonly guard = new CaptureGuard();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly router: InputRouter,
    private readonly wantsCapture: () => boolean,
    stopped: AbortSignal,
  ) {
    const options = { signal: stopped };
    // Pointer events report only the first of several buttons held together, so buttons use mouse events.
    canvas.addEventListener('mousedown', (event) => this.onDown(event), options);
    addEventListener('mouseup', (event) => this.onUp(event), { ...options, capture: true });
    addEventListener('pointermove', (event) => this.onMove(event), options);
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { ...options, passive: false });
    addEventListener('contextmenu', (event) => this.onContextMenu(event), options);
    document.addEventListener('pointerlockchange', () => this.onCaptureChange(), options);
    document.addEventListener('pointerlockerror', () => (this.captureRefused = true), options);
  }

  read(reading: Reading): void {
    if (this.router.device.peek() !== 'keyboard') this.cursor = undefined;
    if (this.cursor) add(reading.aim, cursorAim(this.cursor, { width: innerWidth, height: innerHeight }));
    add(reading.look, this.travel);
    reading.orbiting ||= this.orbited;
    reading.zoomNotches += this.notches;
    this.travel = { x: 0, y: 0 };
    this.notches = 0;
    this.orbited = false;
  }

  capture(): void {
    // A refusal also raises `pointerlockerror`, which is the only sign of it in browsers that return no promise.
    Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => {});
  }

  free(): void {
    if (document.pointerLockElement === this.canvas) document.exitPointerLock();
  }

  letGo(): void {
    this.dragging = false;
  }

  private onDown(event: MouseEvent): void {
    if (this.router.held.peek()) return;
    this.dragging = true;
    this.router.device.value = 'keyboard';
    if (event.button === 0 && this.wantsCapture() && !this.captured.peek()) {
      this.capture();
      // The click that captures is not an attack. Where capture is refused, clicks attack and drags look.
      if (!this.captureRefused) return;
    }
    // Only the middle button's scrolling is stopped: the others must still take the focus out of a text field.
    if (this.router.press(mouseCode(event.button)) && event.button === 1) event.preventDefault();
  }

  private onUp(event: MouseEvent): void {
    const code = mouseCode(event.button);
    this.router.release(code);
    if (event.buttons === 0) this.dragging = false;
    // The side buttons would leave the page.
    if (event.button > 2 && this.router.isBound(code)) event.preventDefault();
  }

  private onMove(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const from = this.cursor ?? { x: event.clientX, y: event.clientY };
    // An iPad with a trackpad has `movementX` only from Safari 17.
    const { movementX: x = event.clientX - from.x, movementY: y = event.clientY - from.y } =
      event as Partial<PointerEvent>;
    const travel = { x, y };
    if (Math.hypot(travel.x, travel.y) >= DELIBERATE_PIXELS) this.router.device.value = 'keyboard';
    // The aim stays as it was under a panel, so that the view behind keeps still.
    if (this.router.held.peek()) return;
    this.cursor = { x: event.clientX, y: event.clientY };
    this.orbited ||= this.router.buttons.isDown('orbit');
    const looking = this.captured.peek() || this.dragging || this.orbited;
    if (looking && this.guard.admits(travel)) add(this.travel, travel);
  }

  private onWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    // Every browser gives pixels to a page that does not ask for `deltaMode`. Shift, the dash key, swaps the axes.
    this.notches += wheelNotches(event.deltaY || (event.shiftKey ? event.deltaX : 0));
  }

  /** Windows opens the menu on release, by when an orbit may have dragged the cursor over the HUD. */
  private onContextMenu(event: MouseEvent): void {
    const overText = event.target instanceof HTMLInputElement;
    if (!this.router.held.peek() && !overText) event.preventDefault();
  }

  private onCaptureChange(): void {
    this.captured.value = document.pointerLockElement === this.canvas;
    if (!this.captured.peek()) return;
    this.captureRefused = false;
    this.guard.onCaptured();
    // The request may be granted after the reason for it has gone.
    if (!this.wantsCapture()) this.free();
  }
}
