import { signal, type ReadonlySignal } from '@preact/signals';
import { readSettings, type Settings } from './stored-settings.ts';

const STORAGE_KEY = 'tidewake.settings';

const load = () => readSettings(() => localStorage.getItem(STORAGE_KEY));
const current = signal(load());

/** The player's own choices, remembered in this browser. */
export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(change: Partial<Settings>): void {
  current.value = { ...current.peek(), ...change };
  try {
    // Onto what is stored now, not onto this tab's copy: another tab may have changed something else since.
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...load(), ...change }));
  } catch {
    // Storage is blocked or full. The change still holds until the tab closes.
  }
}
