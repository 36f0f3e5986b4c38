import { SettingsStore } from './settings-store.ts';

const STORAGE_KEY = 'tidewake.settings';

const store = new SettingsStore({
  read: () => localStorage.getItem(STORAGE_KEY),
  write: (text) => localStorage.setItem(STORAGE_KEY, text),
});

/** The player's own choices, remembered in this browser and shared by its tabs. */
export const settings = store.current;
export const changeSettings: SettingsStore['change'] = (change) => store.change(change);

/** Takes up what other tabs change, for as long as the page lives. */
export function followOtherTabs(): void {
  // A page that comes back from the browser's history has missed the `storage` events since it left.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => store.catchUp());
}
