import type { FeatureFaults } from './faults.ts';

/** The listeners to one kind of thing that happens. Hand `on` to those who may listen, and keep `emit`. */
export class GameEvent<Args extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Args) => unknown>();

  constructor(private readonly faults?: FeatureFaults) {}

  /** Returns the function that unsubscribes. */
  readonly on = (listener: (...args: Args) => unknown): (() => void) => {
    const guarded = this.faults?.guard(listener) ?? listener;
    this.listeners.add(guarded);
    return () => void this.listeners.delete(guarded);
  };

  /** Calls every listener at once, in the order in which they subscribed. */
  emit(...args: Args): void {
    for (const listener of this.listeners) listener(...args);
  }
}
