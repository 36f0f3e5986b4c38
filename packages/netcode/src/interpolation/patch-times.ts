import { STEP_MS } from '@tidewake/schema';
import { MAX_PLAYERS, ticksPerPatch } from '@tidewake/schema/internal';

/** On the room's clock. */
export interface PatchTimes {
  timeMs: number;
  /** Of the patch before it. One with nothing new is not sent, so all stood as it was last heard until this time. */
  previousMs: number;
}

const LONGEST_INTERVAL_MS = Math.ceil(ticksPerPatch(MAX_PLAYERS) * STEP_MS) + 1;

/** @param heardMs the time of the last patch that came */
export function patchTimes(timeMs: number, heardMs: number, players: number): PatchTimes {
  const hasSkipped = timeMs - heardMs > LONGEST_INTERVAL_MS;
  return { timeMs, previousMs: hasSkipped ? timeMs - ticksPerPatch(players) * STEP_MS : heardMs };
}
