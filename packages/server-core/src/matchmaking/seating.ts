import { ErrorCode, ServerError, matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_NAME } from '@tidewake/schema/internal';
import pLimit from 'p-limit';
import type { Admitted } from '../roster/admitted.ts';

type Seat = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** Undefined if the room is full, has given the address its share, or has gone with its process. */
const trySeat = (room: IRoomCache, admitted: Admitted): Promise<Seat | undefined> =>
  matchMaker.reserveSeatFor(room, admitted).catch(() => undefined);

export function createSeating() {
  // Otherwise each join of a burst would open a room of its own.
  const oneAtATime = pLimit(1);

  async function searchOrOpen(admitted: Admitted): Promise<Seat> {
    const open = await matchMaker.query({ name: ROOM_NAME, locked: false });
    for (const room of open) {
      const seat = await trySeat(room, admitted);
      if (seat) return seat;
    }
    // joinOrCreate agrees with other processes on one new room, but would offer again any that has just refused.
    return (open.length === 0 ? matchMaker.joinOrCreate : matchMaker.create)(ROOM_NAME, admitted);
  }

  return {
    /** Opens a room if none has a seat for this player's address. */
    async anywhere(admitted: Admitted): Promise<Seat> {
      const first: IRoomCache | undefined = await matchMaker.findOneRoomAvailable(ROOM_NAME, {});
      return (first && (await trySeat(first, admitted))) ?? oneAtATime(() => searchOrOpen(admitted));
    },
    /** `admit` is called only if the room is open, since a client that is turned away here asks again for any. */
    async inRoom(roomId: string, admit: () => Promise<Admitted>): Promise<Seat> {
      const room: IRoomCache | undefined = await matchMaker.getRoomById(roomId);
      const seat = room && !room.locked && (await trySeat(room, await admit()));
      if (!seat)
        throw new ServerError(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, 'That room is full or has closed.');
      return seat;
    },
  };
}
