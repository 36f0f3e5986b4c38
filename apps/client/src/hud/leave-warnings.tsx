import type { ReadonlySignal } from '@preact/signals';
import { createRegistry } from '../ui/registry.ts';

/** What leaving the island at this moment would cost. Each is empty while it would cost nothing. */
export const leaveWarnings = createRegistry<ReadonlySignal<string>>();

/** Goes beside any button that leaves. */
export function LeaveWarnings() {
  const text = leaveWarnings.all
    .map(({ value }) => value)
    .filter(Boolean)
    .join(' ');
  return text ? <p class="problem">{text}</p> : null;
}
