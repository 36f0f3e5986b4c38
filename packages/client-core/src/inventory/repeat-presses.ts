const REPEAT_WITHIN_MS = 500;
const REPEAT_WITHIN_PIXELS = 24;

type Press = Pick<MouseEvent, 'clientX' | 'clientY' | 'timeStamp'>;

function repeats(earlier: Press, later: Press): boolean {
  const travel = Math.hypot(later.clientX - earlier.clientX, later.clientY - earlier.clientY);
  return later.timeStamp - earlier.timeStamp < REPEAT_WITHIN_MS && travel < REPEAT_WITHIN_PIXELS;
}

/**
 * Swallows the rest of a double or triple tap that began with `click`. A card's button goes away when it is
 * pressed, so those taps would land on whatever lay under it.
 */
export function ignoreRepeatPresses(click: MouseEvent): void {
  const byKeyOrPad = click.detail === 0;
  if (byKeyOrPad) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let last: Press = click;

  const swallow = (event: MouseEvent) => {
    event.preventDefault();
    event.stopPropagation();
    last = event;
  };
  const onPress = (press: PointerEvent) => (repeats(last, press) ? swallow(press) : listening.abort());
  addEventListener('pointerdown', onPress, options);
  // A finger's mousedown moves the focus even when its pointerdown was cancelled.
  addEventListener('mousedown', swallow, options);
  addEventListener('click', (next) => (next.detail === 0 ? listening.abort() : swallow(next)), options);
}
