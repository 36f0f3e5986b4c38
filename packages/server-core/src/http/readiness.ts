import { reasonOf, type Log } from '../observe/index.ts';

/** Anyone can ask, and each try writes to the database. */
const ANSWER_KEEPS_MS = 1000;

/** Says whether `tryJoining` works. The reason why not goes to the log, once for each outage, and never to the asker. */
export function createReadiness(tryJoining: () => Promise<void>, log: Log): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  let wasReady = true;

  async function ask(): Promise<boolean> {
    try {
      await tryJoining();
      if (!wasReady) log.info('Ready for joins again');
      return (wasReady = true);
    } catch (error) {
      if (wasReady) log.error({ reason: reasonOf(error) }, 'Not ready for joins');
      return (wasReady = false);
    } finally {
      setTimeout(() => (answer = undefined), ANSWER_KEEPS_MS).unref();
    }
  }
  return () => (answer ??= ask());
}
