import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Long enough for a slow double tap. */
const DOUBLE_TAP_MS = 700;

/** A style for what appears under a finger, so that a tap meant for what was there presses nothing in it. */
export function useDoubleTapGuard() {
  const justAppeared = useSignal(true);
  useEffect(() => {
    const timer = setTimeout(() => (justAppeared.value = false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [justAppeared]);
  return { pointerEvents: justAppeared.value ? 'none' : 'auto' };
}
