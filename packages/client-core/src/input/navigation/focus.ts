import type { Point } from '../reading.ts';
import { nearestInDirection } from './nearest.ts';

const FOCUSABLE = ':is(button, a[href], input, select, textarea, summary, [tabindex="0"]):not(:disabled)';
const SCROLL_PIXELS = 60;

/** The element inside `scope` that has the focus, if one does. */
export function focusedIn(scope: Element): HTMLElement | undefined {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused !== scope && scope.contains(focused) ? focused : undefined;
}

/**
 * Moves the focus one step along a screen axis, unless the step changes or scrolls what has it. Past the last control,
 * it scrolls the panel, so that text can be read to its end.
 */
export function moveFocus(scope: Element, direction: Point): void {
  const focused = focusedIn(scope);
  if (focused && (adjust(focused, direction.x) || scroll(focused, direction.y))) return;
  const others = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element !== focused && canTakeFocus(element),
  );
  const boxes = others.map((element) => element.getBoundingClientRect());
  const next = others[focused ? nearestInDirection(focused.getBoundingClientRect(), boxes, direction) : 0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
  const body = scope.querySelector('.panel-body');
  if (!next && body) scroll(body, direction.y);
}

/** Not `checkVisibility`, which Safari has only from 17.4. */
const canTakeFocus = (element: Element) =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible' &&
  !element.matches(
    '[inert], [inert] *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *',
  );

/** Steps a slider, a number or a list of choices. Says whether the element is one. */
function adjust(element: HTMLElement, steps: number): boolean {
  if (steps === 0) return false;
  if (element instanceof HTMLSelectElement) {
    const choices = [...element.options].filter(({ selected, disabled }) => selected || !disabled);
    const next = choices[choices.findIndex(({ selected }) => selected) + steps];
    if (next) next.selected = true;
  } else if (
    element instanceof HTMLInputElement &&
    /^(range|number)$/.test(element.type) &&
    element.step !== 'any'
  ) {
    element.stepUp(steps);
  } else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Says whether there was further to scroll. */
function scroll(element: Element, steps: number): boolean {
  if (!/auto|scroll/.test(getComputedStyle(element).overflowY)) return false;
  const before = element.scrollTop;
  element.scrollTop += steps * SCROLL_PIXELS;
  return element.scrollTop !== before;
}
