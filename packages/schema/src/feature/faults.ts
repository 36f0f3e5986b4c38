import { Refusal } from '../protocol/refusal.ts';

/** Where in the code an error was made, in V8's format or in that of Firefox and Safari. */
const originOf = (error: unknown): string | undefined =>
  error instanceof Error ? /[^\s(@]+:\d+:\d+(?=\)?$)/m.exec(error.stack ?? '')?.[0] : undefined;

/** Keeps a feature that throws from stopping the others, and names it once, though it may throw on every tick. */
export class FeatureFaults {
  private entered: string | undefined;
  private readonly reported = new Set<string>();

  constructor(private readonly log: (message: string, error: unknown) => void) {}

  /** The feature whose code is running now. Undefined stands for the engine. */
  get running(): string | undefined {
    return this.entered;
  }

  report(feature: string | undefined, error: unknown): void {
    const key = `${feature} ${originOf(error)}`;
    if (error instanceof Refusal || this.reported.has(key)) return;
    this.reported.add(key);
    this.log(`${feature ? `The feature "${feature}"` : 'The engine'} threw, and the game carries on`, error);
  }

  /** Gives undefined if `work` throws. */
  run<Result>(feature: string | undefined, work: () => Result): Result | undefined {
    try {
      return this.watch(feature, this.enter(feature, work));
    } catch (error) {
      this.report(feature, error);
      return undefined;
    }
  }

  /** The same as a `run` for each item, and cheaper. */
  runEach<Item>(feature: string | undefined, items: Iterable<Item>, work: (item: Item) => unknown): void {
    this.run(feature, () => {
      for (const item of items) {
        try {
          this.watch(feature, work(item));
        } catch (error) {
          this.report(feature, error);
        }
      }
    });
  }

  /** Wraps a callback that the running feature hands over, so that its faults are that feature's and not the caller's. */
  guard<Args extends unknown[], Result>(
    callback: (...args: Args) => Result,
  ): (...args: Args) => Result | undefined {
    const feature = this.running;
    return feature === undefined ? callback : (...args) => this.run(feature, () => callback(...args));
  }

  /** Runs `work` with that feature as the running one. */
  protected enter<Result>(feature: string | undefined, work: () => Result): Result {
    const outer = this.entered;
    this.entered = feature;
    try {
      return work();
    } finally {
      this.entered = outer;
    }
  }

  /** Reports a promise that rejects. */
  private watch<Result>(feature: string | undefined, result: Result): Result {
    if (result instanceof Promise) result.catch((error: unknown) => this.report(feature, error));
    return result;
  }
}
