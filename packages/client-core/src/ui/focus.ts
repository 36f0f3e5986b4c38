import { useLayoutEffect, useRef } from 'preact/hooks';

/** A ref whose element takes the focus when it appears. `autofocus` works only once a page. */
export function useFocusOnMount<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
