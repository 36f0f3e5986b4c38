import { STEP_MS } from '@tidewake/schema';

/** On the room's clock. */
export interface PatchTimes {
  timeMs: number;
  /** Of the patch before it. One with nothing new is not sent, so all stood as it was last heard until this time. */
  previousMs: number;
}

/** @param heardMs the time of the last patch that came */
export function patchTimes(timeMs: number, heardMs: number, ticksPerPatch: number): PatchTimes {
  const intervalMs = ticksPerPatch * STEP_MS;
  // A skipped patch doubles the gap. Times are rounded, and the gap is a tick longer as a crowd thins.
  const hasSkipped = timeMs - heardMs > 1.75 * intervalMs;
  return { timeMs, previousMs: hasSkipped ? timeMs - intervalMs : heardMs };
}
