import { learnKey } from '../../bindings/labels.ts';
import type { Switchboard } from '../switchboard.ts';

declare global {
  interface Navigator {
    /** Chromium only, and only on https or localhost. Elsewhere, labels are learnt as keys are pressed. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const TAKES_KEYS =
  'textarea, select, [contenteditable], input:not([type="checkbox"], [type="radio"], [type="range"])';
const PRESSABLE = 'button, summary, a[href], input';
const PRESSING_KEYS = new Set(['Enter', 'NumpadEnter', 'Space']);

const isIn = (selector: string, target: EventTarget | null) =>
  target instanceof Element && target.matches(selector);

export function listenToKeyboard(board: Switchboard, letGo: () => void, signal: AbortSignal): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => learnKey(code, character)),
    () => {}, // Refused inside a frame.
  );

  /** Ctrl+C is the browser's, unless the player holds Ctrl because they bound it. */
  const isShortcut = (event: KeyboardEvent) => {
    const unbound = (key: string) => !board.isBound(`${key}Left`) && !board.isBound(`${key}Right`);
    return event.metaKey || (event.ctrlKey && unbound('Control')) || (event.altKey && unbound('Alt'));
  };

  const press = (event: KeyboardEvent) => {
    if (!event.code) return;
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!modified) learnKey(event.code, event.key);
    if (board.press(event.code, event)) event.preventDefault();
  };

  // A key that is being bound is taken on its way down, before the panel can act on it.
  const intercept = (event: KeyboardEvent) => {
    if (!board.intercepting) return;
    event.stopPropagation();
    press(event);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || isShortcut(event) || isIn(TAKES_KEYS, event.target)) return;
    if (PRESSING_KEYS.has(event.code) && isIn(PRESSABLE, event.target)) return;
    press(event);
  };

  const onKeyUp = (event: KeyboardEvent) => {
    board.release(event.code);
    // macOS reports no key as released while Command is down.
    if (event.key === 'Meta') letGo();
  };

  // A HUD button keeps the focus after a click, and Space would then press it again in place of a jump.
  const unfocusClicked = ({ detail }: MouseEvent) => {
    const focused = document.activeElement;
    if (detail === 0 || board.held.peek() || !(focused instanceof HTMLElement)) return;
    if (focused.matches(PRESSABLE) && !focused.matches(TAKES_KEYS)) focused.blur();
  };

  addEventListener('keydown', intercept, { signal, capture: true });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('focusin', ({ target }) => isIn(TAKES_KEYS, target) && letGo(), { signal });
  addEventListener('click', unfocusClicked, { signal });
}
