import { SharedTaps, type Contact } from './taps.ts';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary';
const TAPPABLE = `${FOCUSABLE}, label, dialog, .interactive`;

const contactOf = ({ identifier, clientX, clientY }: Touch): Contact => ({
  id: identifier,
  x: clientX,
  y: clientY,
});

/**
 * A browser clicks only for a finger that is alone on the screen, and a player's thumb rests on the move stick.
 * This clicks for the others, so that a plain `onClick` is all that any button needs.
 */
export function clickForSecondFingers(): void {
  const taps = new SharedTaps();
  addEventListener('touchstart', ({ changedTouches, touches }) => {
    for (const touch of changedTouches) taps.down(contactOf(touch), touches.length);
  });
  addEventListener('touchmove', ({ changedTouches }) => {
    for (const touch of changedTouches) taps.move(contactOf(touch));
  });
  addEventListener('touchend', (event) => {
    for (const touch of event.changedTouches) {
      const { target } = touch;
      // The event comes once for each element that a finger has left, and lists them all each time.
      if (target !== event.target || !(target instanceof Element)) continue;
      const count = taps.up(contactOf(touch), event.timeStamp);
      if (count === 0 || !target.closest(TAPPABLE) || target.closest(':disabled')) continue;
      // Or a browser that does click here would make it two.
      if (event.cancelable) event.preventDefault();
      click(target, touch, count);
    }
  });
}

/** What a browser does for a tap. */
function click(target: Element, { clientX, clientY }: Touch, detail: number): void {
  const init = { bubbles: true, cancelable: true, clientX, clientY, detail };
  const takesFocus = target.dispatchEvent(new MouseEvent('mousedown', init));
  if (takesFocus) target.closest<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true });
  target.dispatchEvent(new MouseEvent('mouseup', init));
  target.dispatchEvent(new PointerEvent('click', { ...init, pointerType: 'touch' }));
}
