import { signal, type Signal } from '@preact/signals';

/** The style sheets of the HUD have the same query. */
const QUERY = '(max-width: 640px), (max-height: 540px)';

let matches: Signal<boolean> | undefined;

/** Whether the window is a phone's, or nearly as small. A component that calls it stays up to date. */
export function isSmallScreen(): boolean {
  if (!matches) {
    const media = matchMedia(QUERY);
    const latest = signal(media.matches);
    media.addEventListener('change', () => (latest.value = media.matches));
    matches = latest;
  }
  return matches.value;
}
