import { useLayoutEffect, useState } from 'preact/hooks';
import { everyFrame } from './every-frame.ts';

/**
 * Gives a component what `read` returns, such as a part of the replicated state, and draws it again when that changes.
 * `read` runs in every frame, and its results are compared as JSON. So keep them small, and turn a `Map` into a list.
 */
export function useLive<Value>(read: () => Value): Value {
  const [, redraw] = useState({});
  const value = read();
  const drawn = JSON.stringify(value);

  function hasChanged(): boolean {
    try {
      return JSON.stringify(read()) !== drawn;
    } catch {
      // It then throws while drawing, where the fault is reported once, under its feature's name.
      return true;
    }
  }
  useLayoutEffect(() => everyFrame(() => hasChanged() && redraw({})));
  return value;
}
