import { NotSaved } from './refusals.ts';

const RETRY_MS = 2000;

interface Debt {
  debtor: string;
  /** Tries the write, or joins the try that is under way. Resolves with whether the debt is over. */
  attempt(): Promise<boolean>;
}

/** Writes that are kept and tried again for as long as the database fails. */
export class Debts {
  readonly #open = new Set<Debt>();
  #closed = false;

  /** Resolves once `write` has. Rejects if it is refused for any reason but a failure, or still fails at closing. */
  add<Result>(debtor: string, write: () => Promise<Result>, onDelay?: () => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      let trying: Promise<boolean> | undefined;
      let retry: NodeJS.Timeout | undefined;

      const tryOnce = async (): Promise<boolean> => {
        clearTimeout(retry);
        try {
          resolve(await write());
        } catch (error) {
          if (error instanceof NotSaved && !this.#closed) {
            if (!retry) onDelay?.();
            retry = setTimeout(() => void debt.attempt(), RETRY_MS).unref();
            return false;
          }
          reject(error);
        }
        this.#open.delete(debt);
        return true;
      };
      const debt: Debt = {
        debtor,
        attempt: () => (trying ??= tryOnce().finally(() => (trying = undefined))),
      };
      this.#open.add(debt);
      void debt.attempt();
    });
  }

  /** Tries all that one debtor owes, now. Resolves with whether they are clear. */
  async collect(debtor: string): Promise<boolean> {
    const owed = [...this.#open].filter((debt) => debt.debtor === debtor);
    return (await Promise.all(owed.map((debt) => debt.attempt()))).every(Boolean);
  }

  /** Gives every debt a last try. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#open].map((debt) => debt.attempt()));
  }
}
