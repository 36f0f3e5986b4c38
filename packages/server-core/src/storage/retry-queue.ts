import { Mistaken, NotSaved } from './refusals.ts';

const RETRY_MS = 2000;

interface Entry {
  owner: string;
  /** Tries the write, or joins the try that is under way. Resolves with whether it has left the queue. */
  attempt(): Promise<boolean>;
}

/** Writes that are kept and tried again for as long as the database fails. */
export class RetryQueue {
  readonly #open = new Set<Entry>();
  #closed = false;
  /** Whether a write still failed at closing. */
  hasGivenUp = false;

  /** Resolves once `write` has. Rejects if it is refused for any reason but a failure, or still fails at closing. */
  add<Result>(owner: string, write: () => Promise<Result>, onDelay?: () => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      let trying: Promise<boolean> | undefined;
      let retry: NodeJS.Timeout | undefined;

      const tryOnce = async (): Promise<boolean> => {
        clearTimeout(retry);
        try {
          resolve(await write());
        } catch (error) {
          const mayWorkLater = error instanceof NotSaved && !(error instanceof Mistaken);
          if (mayWorkLater && !this.#closed) {
            if (!retry) onDelay?.();
            retry = setTimeout(() => void entry.attempt(), RETRY_MS).unref();
            return false;
          }
          this.hasGivenUp ||= mayWorkLater;
          reject(error);
        }
        this.#open.delete(entry);
        return true;
      };
      const entry: Entry = {
        owner,
        attempt: () => (trying ??= tryOnce().finally(() => (trying = undefined))),
      };
      this.#open.add(entry);
      void entry.attempt();
    });
  }

  /** Tries all of one owner's writes at once. Resolves with whether none is left. */
  async retryNow(owner: string): Promise<boolean> {
    const waiting = [...this.#open].filter((entry) => entry.owner === owner);
    return (await Promise.all(waiting.map((entry) => entry.attempt()))).every(Boolean);
  }

  /** Gives every entry a last try. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#open].map((entry) => entry.attempt()));
  }
}
