import { ErrorCode, ServerError, matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_NAME } from '@tidewake/schema/internal';
import pLimit from 'p-limit';
import type { Admitted } from '../roster/admitted.ts';

type Seat = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

export interface Seating {
  /** Opens an island if none has a seat for this player's address. */
  anywhere(admitted: Admitted): Promise<Seat>;
  /** `admit` is called only if the island is open, since a client that is turned away here asks again for any. */
  on(islandId: string, admit: () => Promise<Admitted>): Promise<Seat>;
}

/** Undefined if the island is full, has given the address its share, or has gone with its process. */
const trySeat = (island: IRoomCache, admitted: Admitted): Promise<Seat | undefined> =>
  matchMaker.reserveSeatFor(island, admitted).catch(() => undefined);

export function createSeating(): Seating {
  // Otherwise each join of a burst would open an island of its own.
  const oneAtATime = pLimit(1);

  async function searchOrOpen(admitted: Admitted): Promise<Seat> {
    const open = await matchMaker.query({ name: ROOM_NAME, locked: false });
    for (const island of open) {
      const seat = await trySeat(island, admitted);
      if (seat) return seat;
    }
    // joinOrCreate agrees with other processes on one new island, but would offer again any that has just refused.
    return (open.length === 0 ? matchMaker.joinOrCreate : matchMaker.create)(ROOM_NAME, admitted);
  }

  return {
    async anywhere(admitted) {
      const first: IRoomCache | undefined = await matchMaker.findOneRoomAvailable(ROOM_NAME, {});
      return (first && (await trySeat(first, admitted))) ?? oneAtATime(() => searchOrOpen(admitted));
    },
    async on(islandId, admit) {
      const island: IRoomCache | undefined = await matchMaker.getRoomById(islandId);
      const seat = island && !island.locked && (await trySeat(island, await admit()));
      if (!seat)
        throw new ServerError(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, 'That island is full or has closed.');
      return seat;
    },
  };
}
