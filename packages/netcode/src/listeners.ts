/** The subscribers to one event. */
export class Listeners<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Returns the function that unsubscribes. */
  add(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(event: Event): void {
    for (const listener of this.listeners) listener(event);
  }
}
