import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

const DOUBLE_TAP_MS = 500;

/** A style for what appears at a tap, so that the second half of a double tap presses nothing in it. */
export function useDoubleTapGuard() {
  const justAppeared = useSignal(true);
  useEffect(() => {
    const timer = setTimeout(() => (justAppeared.value = false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [justAppeared]);
  return { pointerEvents: justAppeared.value ? 'none' : 'auto' };
}
