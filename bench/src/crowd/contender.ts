import type { Room } from '@colyseus/sdk';
import type { Vec3 } from '@tidewake/schema';

/**
 * How many bots decode what they are sent. The rest only count its bytes: 200 whole clients need more than a core,
 * and would slow the server beside them.
 */
export const SEEING_BOTS = 16;

export interface Scene {
  bots: number;
  layout: 'spread' | 'one spot';
  /** Of a room, if they are not all to share one. */
  capacity?: number;
  /** They stand where they are put. */
  still?: boolean;
  /** Every second bot is put on one of these decks, and runs in circles there or stands. */
  riders?: { decks: readonly Vec3[]; still: boolean };
}

/** A server in a process of its own, with its bots joined from this one. */
export interface Contender {
  metricsPort: number;
  rooms: Room[];
  /** Runs one frame of one bot. */
  frame(bot: number, nowMs: number): void;
  /** What only this contender can tell of the frames since the last call. */
  report?(): { speed: number; pathErrors: number[]; inView: number; ridingShare: number };
  stop(): Promise<void>;
}

/** Where a bot rides, if it does. */
export const deckOf = ({ riders }: Scene, bot: number): Vec3 | undefined =>
  bot % 2 ? riders?.decks[(bot >> 1) % riders.decks.length] : undefined;

/** The rate of a turn that never stops and changes side every few seconds, in radians a second. */
export const weave = (nowMs: number, bot: number): number =>
  1.5 * Math.sin(nowMs / (700 + 13 * (bot % 40)) + bot);

export async function joinInBatches<Joined>(
  count: number,
  join: (bot: number) => Promise<Joined>,
): Promise<Joined[]> {
  const joined: Joined[] = [];
  while (joined.length < count) {
    const length = Math.min(25, count - joined.length);
    joined.push(...(await Promise.all(Array.from({ length }, (_, index) => join(joined.length + index)))));
  }
  return joined;
}
