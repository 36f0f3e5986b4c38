import { effect, type ReadonlySignal } from '@preact/signals';
import type { EngineConnection } from '@tidewake/netcode/internal';
import type { Action, Actions, Device } from '../bindings/actions.ts';
import { controlLabel } from '../bindings/labels.ts';
import type { EngineCamera } from '../camera/index.ts';
import type { DrawnMovers } from '../movers/drawn-movers.ts';
import { settings } from '../settings/settings.ts';
import { TwinSticks } from './devices/gamepad.ts';
import { listenToKeyboard } from './devices/keyboard.ts';
import { Mouse } from './devices/mouse.ts';
import { onSilentMenu } from './devices/silent-menu.ts';
import type { Stick } from './devices/thumbs.ts';
import { TouchScreen } from './devices/touch-screen.ts';
import { emptyReading } from './reading.ts';
import { Steering } from './steering.ts';
import { InputRouter, type Interceptor } from './input-router.ts';

/** The keyboard, mouse, gamepad and touch screen, as named actions. Read a signal's `value` in a component, and it redraws. */
export interface Controls {
  /** The device that was used last. */
  readonly device: ReadonlySignal<Device>;
  /** Whether a panel has the input. */
  readonly held: ReadonlySignal<boolean>;
  /** The on-screen sticks that a thumb is on. */
  readonly touchSticks: ReadonlySignal<Stick[]>;
  /** The `aimed` action whose touch button a thumb is dragging or holding. Show where it will go meanwhile. */
  readonly aimingAction: ReadonlySignal<Action | undefined>;
  /** Listens to one of the `actions` of a client part, or of the engine. Returns the function that unsubscribes. */
  onPress(action: Action, listener: () => void): () => void;
  /**
   * What to press on the device in use for an action, or for 'move' or 'aim'. It is '' if nothing is bound. A component
   * that calls it stays up to date.
   */
  label(what: Action): string;
  /**
   * Shows an action's touch button only while `applies` says so, which is asked in every frame. It comes after the
   * other buttons, so they stay in their places. Call it in `setup`.
   */
  showTouchButton(action: Action, applies: () => boolean): void;
  /** Gives a panel the input until the returned function is called: keys are let go and the pointer is freed. */
  hold(): () => void;
}

export interface EngineControls extends Controls {
  /** Everything that the player can bind, the features' actions too. */
  readonly actions: Actions;
  readonly pointerCaptured: ReadonlySignal<boolean>;
  /** What `showTouchButton` was given. */
  readonly touchConditions: ReadonlyMap<Action, () => boolean | undefined>;
  /** Reads every device, and hands the connection one intent. */
  update(frame: { dtSeconds: number }): void;
  /** Sends every key and pad button to `listener` alone, until the returned function is called. */
  intercept(listener: Interceptor): () => void;
  /** For buttons on the screen. */
  press(code: string): void;
  release(code: string): void;
  dispose(): void;
}

export function createControls(
  connection: EngineConnection,
  camera: EngineCamera,
  movers: DrawnMovers,
  canvas: HTMLCanvasElement,
  actions: Actions,
): EngineControls {
  const stopper = new AbortController();
  const { signal } = stopper;
  const keymap = () => ({ ...settings.value.bindings, actions });
  const router = new InputRouter(keymap, connection.faults);
  if (matchMedia('(pointer: coarse)').matches) router.device.value = 'touch';

  const fromBehind = () => camera.mode.value !== 'follow';
  const wantsCapture = () => fromBehind() && !router.held.value;
  const mouse = new Mouse(canvas, router, wantsCapture, signal);
  const touch = new TouchScreen(
    canvas,
    router,
    { swapSticks: () => settings.value.swapSticks, fromBehind },
    signal,
  );
  const sticks = new TwinSticks(router, signal);
  const steering = new Steering(camera.rig, connection.data.buttons);
  const touchConditions = new Map<Action, () => boolean | undefined>();

  connection.onArrival(() => steering.forgetHeading());
  connection.onSnap(({ heroId }) => {
    if (heroId === connection.hero.id) steering.forgetHeading();
  });

  // A hidden tab draws no frames, so the hero is stopped here and not left for the next update.
  const letGo = () => {
    router.buttons.releaseAll();
    mouse.letGo();
    touch.letGo();
    connection.setIntent({ move: { x: 0, z: 0 } });
    for (const button of connection.data.buttons) connection.setIntent({ [button]: false });
  };
  listenToKeyboard(router, letGo, signal);
  onSilentMenu(letGo, signal);
  addEventListener('blur', letGo, { signal });
  document.addEventListener('visibilitychange', letGo, { signal });
  const stopFreeing = effect(() => {
    if (!wantsCapture()) mouse.free();
  });

  return {
    actions,
    device: router.device,
    held: router.held,
    pointerCaptured: mouse.captured,
    touchConditions,
    touchSticks: touch.sticks,
    aimingAction: touch.aimingAction,
    update({ dtSeconds }) {
      const feel = settings.value;
      const reading = emptyReading();
      sticks.read(reading, dtSeconds, feel.swapSticks);
      touch.read(reading, dtSeconds);
      mouse.read(reading);
      const { buttons } = router;
      steering.turnBy(movers.turnOf(connection.hero.mover));
      connection.setIntent(steering.step({ reading, buttons, hero: connection.hero, feel, dtSeconds }));
      buttons.endFrame();
    },
    onPress: (action, listener) => router.onPress(action, listener),
    label: (what) =>
      controlLabel(what, router.device.value, { keymap: keymap(), swapSticks: settings.value.swapSticks }),
    showTouchButton: (action, applies) => void touchConditions.set(action, connection.faults.guard(applies)),
    hold() {
      const wasCaptured = mouse.captured.peek();
      const release = router.hold();
      letGo();
      return () => {
        release();
        if (wasCaptured && !signal.aborted && wantsCapture()) mouse.capture();
      };
    },
    intercept: (listener) => router.intercept(listener),
    press: (code) => void router.press(code),
    release: (code) => router.release(code),
    dispose() {
      stopper.abort();
      stopFreeing();
      mouse.free();
    },
  };
}
