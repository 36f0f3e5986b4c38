import { AsyncLocalStorage } from 'node:async_hooks';
import { FeatureFaults } from '@tidewake/schema/internal';
import type { Log } from '../observe/index.ts';
import { perObject } from '../per-object.ts';

const running = new AsyncLocalStorage<string | undefined>();

/** The feature whose code is running, or that started the timer or promise which is. Undefined stands for the engine. */
export const runningFeature = (): string | undefined => running.getStore();

/** Runs `work`, and all that it starts, in a feature's name. What it throws is left to the caller. */
export const asFeature = <Result>(feature: string | undefined, work: () => Result): Result =>
  running.run(feature, work);

/** Follows a feature through its awaits and timers, which a page cannot do. */
class ServerFaults extends FeatureFaults {
  override get running(): string | undefined {
    return runningFeature();
  }

  protected override enter<Result>(feature: string | undefined, work: () => Result): Result {
    return asFeature(feature, work);
  }
}

/** All who write to one log share this, so that a mistake is named there once. */
export const faultsIn = perObject(
  (log: Log): FeatureFaults => new ServerFaults((message, error) => log.error({ err: error }, message)),
);
