import { learnKey } from '../../bindings/labels.ts';
import { moveFocus } from '../navigation/focus.ts';
import type { InputRouter } from '../input-router.ts';

declare global {
  interface Navigator {
    /** Chromium only, and only on https or localhost. Elsewhere, labels are learnt as keys are pressed. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const TAKES_KEYS =
  'textarea, select, [contenteditable], input:not([type="checkbox"], [type="radio"], [type="range"])';
const TAKES_ARROWS = 'input[type="radio"], input[type="range"]';
const TAKES_UP_AND_DOWN =
  'textarea, select, [contenteditable], input:is([type="radio"], [type="number"], [list])';
const PRESSABLE = 'button, summary, a[href], input';
const PRESSING_KEYS = new Set(['Enter', 'NumpadEnter', 'Space']);
const SHIFT_KEYS = ['ShiftLeft', 'ShiftRight'];
const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const isIn = (selector: string, target: EventTarget | null) =>
  target instanceof Element && target.matches(selector);

/** Whether the control that has the focus needs this key, whatever it is bound to. In a panel, the router decides on Tab. */
function isKeptByFocus({ code, target }: KeyboardEvent, inPanel: boolean): boolean {
  if (ARROWS.has(code)) return isIn(TAKES_ARROWS, target);
  return isIn(PRESSABLE, target) && (PRESSING_KEYS.has(code) || (code === 'Tab' && !inPanel));
}

/** The arrows move the focus in every panel, so that none depends on Tab. Says whether this was such a move. */
function followArrow(event: KeyboardEvent): boolean {
  const { key, target } = event;
  const direction = ARROWS.get(key);
  const panel = target instanceof Element && target.closest('dialog[open]');
  if (!direction || !panel) return false;
  if (isIn(direction.x === 0 ? TAKES_UP_AND_DOWN : `${TAKES_KEYS}, ${TAKES_ARROWS}`, target)) return false;
  event.preventDefault();
  moveFocus(panel, direction);
  return true;
}

export function listenToKeyboard(router: InputRouter, letGo: () => void, signal: AbortSignal): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => learnKey(code, character)),
    () => {}, // Refused inside a frame.
  );

  /** Ctrl+C is the browser's, unless the player holds Ctrl because they bound it. */
  const isShortcut = (event: KeyboardEvent) => {
    const unbound = (key: string) => !router.isBound(`${key}Left`) && !router.isBound(`${key}Right`);
    return event.metaKey || (event.ctrlKey && unbound('Control')) || (event.altKey && unbound('Alt'));
  };

  const press = (event: KeyboardEvent) => {
    if (!event.code) return;
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!modified) learnKey(event.code, event.key);
    if (router.press(event.code, event)) event.preventDefault();
  };

  // A key that is being bound is taken on its way down, before the panel can act on it.
  const intercept = (event: KeyboardEvent) => {
    if (!router.intercepting) return;
    event.stopPropagation();
    press(event);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || isShortcut(event) || followArrow(event)) return;
    if (isIn(TAKES_KEYS, event.target) || isKeptByFocus(event, router.held.peek())) return;
    press(event);
  };

  const onKeyUp = (event: KeyboardEvent) => {
    router.release(event.code);
    // With both Shift keys down, Windows reports only the last one to be released.
    if (event.key === 'Shift' && !event.shiftKey) for (const code of SHIFT_KEYS) router.release(code);
    // macOS reports no key as released while Command is down.
    if (event.key === 'Meta') letGo();
  };

  // A HUD button keeps the focus after a click, and Space would then press it again in place of a jump.
  const unfocusClicked = ({ detail }: MouseEvent) => {
    const focused = document.activeElement;
    if (detail === 0 || router.held.peek() || !(focused instanceof HTMLElement)) return;
    if (focused.matches(PRESSABLE) && !focused.matches(TAKES_KEYS)) focused.blur();
  };

  addEventListener('keydown', intercept, { signal, capture: true });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('focusin', ({ target }) => isIn(TAKES_KEYS, target) && letGo(), { signal });
  addEventListener('click', unfocusClicked, { signal });
}
