const RIGHT_BUTTON = 2;

/**
 * Firefox always opens its menu for Shift and a right click, and the menu swallows every `keyup`. The page gets no
 * `contextmenu` and no `blur`, so the sign of it is a right click that has ended without a `contextmenu`.
 */
export function onSilentMenu(listener: () => void, signal: AbortSignal): void {
  let click: { shifted: boolean } | undefined;

  const begin = ({ button, shiftKey }: MouseEvent) => {
    // A captured pointer opens no menu, and raises no `contextmenu` either.
    if (button === RIGHT_BUTTON && !document.pointerLockElement) click = { shifted: shiftKey };
  };

  const end = ({ shiftKey }: MouseEvent) => {
    const ended = click;
    if (!ended) return;
    // On Windows, `contextmenu` comes just after `mouseup`.
    setTimeout(() => {
      if (click !== ended) return;
      click = undefined;
      if (ended.shifted || shiftKey) listener();
    });
  };

  const options = { signal, capture: true };
  addEventListener('mousedown', begin, options);
  addEventListener('contextmenu', () => (click = undefined), options);
  addEventListener('mouseup', (event) => event.button === RIGHT_BUTTON && end(event), options);
  // A press that is dragged onto the menu leaves the page, and its release never arrives.
  addEventListener('mouseout', (event) => !event.relatedTarget && end(event), options);
}
