import { everyFrame } from '../../ui/every-frame.ts';
import { connectedPads, Pads } from '../pads.ts';
import type { Point } from '../reading.ts';
import { focusedIn, moveFocus } from './focus.ts';

const [A, B, X] = [0, 1, 2];
const D_PAD = new Map<number, Point>([
  [12, { x: 0, y: -1 }],
  [13, { x: 0, y: 1 }],
  [14, { x: -1, y: 0 }],
  [15, { x: 1, y: 0 }],
]);
const FIRST_REPEAT_SECONDS = 0.4;
const REPEAT_SECONDS = 0.12;

/** Works the page by pad: the d-pad or left stick moves the focus, A clicks, B closes, X is a right click. */
export class PadNavigation {
  private repeatInSeconds = 0;

  /** Says whether the button is one that navigation keeps for itself. */
  press(button: number): boolean {
    const scope = topScope();
    const focused = focusedIn(scope);
    showFocusRing();
    if (button === A) focused?.click();
    else if (button === B) close(scope, focused);
    else if (button === X)
      focused?.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    else return D_PAD.has(button);
    return true;
  }

  steer(pads: Pads, dtSeconds: number): void {
    const direction = directionOf(pads);
    this.repeatInSeconds = direction ? this.repeatInSeconds : 0;
    if (!direction) return;
    const repeating = this.repeatInSeconds > 0;
    this.repeatInSeconds -= dtSeconds;
    if (this.repeatInSeconds > 0) return;
    this.repeatInSeconds = repeating ? REPEAT_SECONDS : FIRST_REPEAT_SECONDS;
    showFocusRing();
    moveFocus(topScope(), direction);
  }

  /** Ignores the direction that is held now, if any, until it is let go. */
  waitForRest(): void {
    this.repeatInSeconds = Infinity;
  }
}

let users = 0;
let stopNavigating: () => void;

/** Lets a pad work the page when no game is running, until the returned function is called. Nested screens share it. */
export function startPadNavigation(): () => void {
  if (users++ === 0) stopNavigating = navigateEveryFrame();
  return () => {
    if (--users === 0) stopNavigating();
  };
}

function navigateEveryFrame(): () => void {
  const pads = new Pads();
  const navigation = new PadNavigation();
  pads.poll(connectedPads());
  navigation.waitForRest();
  return everyFrame((elapsedSeconds) => {
    pads.poll(connectedPads());
    if (!document.hasFocus()) return;
    for (const button of pads.pressed) navigation.press(button);
    navigation.steer(pads, elapsedSeconds);
  });
}

function directionOf({ down, left }: Pads): Point | undefined {
  for (const [button, direction] of D_PAD) if (down.has(button)) return direction;
  if (Math.hypot(left.x, left.y) < 0.5) return undefined;
  return Math.abs(left.x) > Math.abs(left.y)
    ? { x: Math.sign(left.x), y: 0 }
    : { x: 0, y: Math.sign(left.y) };
}

/** The open dialog that has the focus is the one on top. */
function topScope(): Element {
  const dialog = document.activeElement?.closest('dialog[open]');
  return dialog ?? [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
}

function close(scope: Element, focused: HTMLElement | undefined): void {
  if (scope instanceof HTMLDialogElement) scope.dispatchEvent(new Event('cancel', { cancelable: true }));
  else
    focused?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }));
}

/** Browsers show the focus only to keyboard users, so the theme also shows it under `data-pad`. */
function showFocusRing(): void {
  const root = document.documentElement;
  if (root.hasAttribute('data-pad')) return;
  root.setAttribute('data-pad', '');
  addEventListener('pointerdown', () => root.removeAttribute('data-pad'), { once: true });
}
