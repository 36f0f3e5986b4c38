import { signal, type ReadonlySignal } from '@preact/signals';
import { attempt } from '../browser-storage/fallback-storage.ts';
import { readSettings, type Settings } from './stored-settings.ts';

/** Either may throw, where storage is blocked or full. */
interface StoredText {
  read(): string | null;
  write(text: string): void;
}

/** One tab's copy of the settings that all tabs store in one place. Where storing fails, changes last for the visit. */
export class SettingsStore {
  private readonly latest = signal(readSettings(null));
  readonly current: ReadonlySignal<Settings> = this.latest;
  private seen: string | null = null;

  constructor(private readonly stored: StoredText) {
    this.catchUp();
  }

  /** Takes up the stored settings, if another tab has changed them. */
  catchUp(): void {
    const text = attempt(() => this.stored.read());
    if (text === undefined || text === this.seen) return;
    this.seen = text;
    this.latest.value = readSettings(text);
  }

  /** To change part of a setting, such as one binding, pass a function: it is given every tab's changes so far. */
  change(change: Partial<Settings> | ((latest: Settings) => Partial<Settings>)): void {
    this.catchUp();
    const before = this.latest.peek();
    const after = { ...before, ...(typeof change === 'function' ? change(before) : change) };
    attempt(() => {
      const text = JSON.stringify(after);
      this.stored.write(text);
      this.seen = text;
    });
    this.latest.value = after;
  }
}
