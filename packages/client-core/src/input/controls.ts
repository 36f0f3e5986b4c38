import { computed, effect, signal as createSignal, type ReadonlySignal } from '@preact/signals';
import type { EngineConnection } from '@tidewake/netcode/internal';
import type { Action, Actions, Device } from '../bindings/actions.ts';
import { controlLabel } from '../bindings/labels.ts';
import type { EngineCamera } from '../camera/index.ts';
import type { DrawnMovers } from '../movers/drawn-movers.ts';
import { settings } from '../settings/settings.ts';
import { Conditions } from './conditions.ts';
import { TwinSticks } from './devices/gamepad.ts';
import { listenToKeyboard } from './devices/keyboard.ts';
import { Mouse } from './devices/mouse.ts';
import { onSilentMenu } from './devices/silent-menu.ts';
import type { Stick } from './devices/thumbs.ts';
import { TouchScreen } from './devices/touch-screen.ts';
import { emptyReading } from './reading.ts';
import { Steering } from './steering.ts';
import { InputRouter, type Interceptor } from './input-router.ts';

/** Sticks and thumbs are coarser than a mouse, so they look this much more slowly while that aims. */
const AIMING_GAIN = 0.6;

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
  /** Whether looking aims the hero: `aimWhile` applies, they are alive, and the view is from behind. Show a crosshair then. */
  readonly isAiming: ReadonlySignal<boolean>;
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
  /**
   * Has an action's touch button and hint shown only while `applies` says so, which is asked in every frame. The other
   * buttons close up meanwhile, so use it for a change of round or map. Call it in `setup`.
   */
  offerAction(action: Action, applies: () => boolean): void;
  /**
   * While `applies` says so, looking up and down in chase and rigid sets the hero's `aimPitch`, and the view is locked to
   * their aim. It is asked in every frame. Call it in `setup`.
   */
  aimWhile(applies: () => boolean): void;
  /**
   * While `applies` says so, the mouse is not captured, so that buttons in the HUD can be clicked. The hero still moves,
   * and a drag looks round. It is asked in every frame. Call it in `setup`.
   */
  freePointerWhile(applies: () => boolean): void;
  /** Gives a panel the input until the returned function is called: keys are let go and the pointer is freed. */
  hold(): () => void;
}

export interface EngineControls extends Controls {
  /** Everything that the player can bind, the features' actions too. */
  readonly actions: Actions;
  readonly pointerCaptured: ReadonlySignal<boolean>;
  /** Whether a click on the world would capture the mouse. */
  readonly wantsCapture: ReadonlySignal<boolean>;
  /** The actions that `offerAction` hides at present. */
  readonly withheld: ReadonlySignal<readonly Action[]>;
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
  const conditions = new Conditions(connection.faults);
  const wantsCapture = computed(() => fromBehind() && !router.held.value && !conditions.isPointerFree.value);
  const isAiming = createSignal(false);
  const mouse = new Mouse(canvas, router, () => wantsCapture.value, signal);
  const touch = new TouchScreen(
    canvas,
    router,
    { swapSticks: () => settings.value.swapSticks, fromBehind, isAiming: () => isAiming.value },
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
    if (!wantsCapture.value) mouse.free();
  });

  function askConditions(): void {
    const wasFree = conditions.isPointerFree.value;
    conditions.update();
    isAiming.value = conditions.wantsAim.value && fromBehind() && connection.hero.life === 'alive';
    // A browser that wants a click first refuses, and the hint then asks for one.
    if (wasFree && wantsCapture.value && router.device.value === 'keyboard') mouse.capture();
  }

  return {
    actions,
    device: router.device,
    held: router.held,
    pointerCaptured: mouse.captured,
    wantsCapture,
    isAiming,
    withheld: conditions.withheld,
    touchConditions,
    touchSticks: touch.sticks,
    aimingAction: touch.aimingAction,
    update({ dtSeconds }) {
      askConditions();
      const feel = settings.value;
      const reading = emptyReading();
      sticks.read(reading, dtSeconds, feel.swapSticks);
      touch.read(reading, dtSeconds);
      if (isAiming.value) reading.look = { x: reading.look.x * AIMING_GAIN, y: reading.look.y * AIMING_GAIN };
      mouse.read(reading);
      const { buttons } = router;
      steering.turnBy(movers.turnOf(connection.hero.mover));
      const frame = { reading, buttons, hero: connection.hero, feel, dtSeconds, isAiming: isAiming.value };
      connection.setIntent(steering.step(frame));
      buttons.endFrame();
    },
    onPress: (action, listener) => router.onPress(action, listener),
    label: (what) =>
      controlLabel(what, router.device.value, { keymap: keymap(), swapSticks: settings.value.swapSticks }),
    showTouchButton: (action, applies) => void touchConditions.set(action, connection.faults.guard(applies)),
    offerAction: (action, applies) => conditions.offerAction(action, applies),
    aimWhile: (applies) => conditions.aimWhile(applies),
    freePointerWhile: (applies) => conditions.freePointerWhile(applies),
    hold() {
      const wasCaptured = mouse.captured.peek();
      const release = router.hold();
      letGo();
      return () => {
        release();
        if (wasCaptured && !signal.aborted && wantsCapture.value) mouse.capture();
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
