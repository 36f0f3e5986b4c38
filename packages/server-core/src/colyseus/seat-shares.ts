import type { Room } from '@colyseus/core';

type ReserveSeat = (sessionId: string, options: unknown, ...rest: unknown[]) => Promise<boolean>;

/**
 * Lets one group have only so many of a room's seats, whether reserved, taken or held for a reconnection. Colyseus has
 * no hook at the moment when a seat is reserved, and a count made any earlier would be outrun by a burst of joins.
 * @param groupOf from the options that a seat is asked for with. Undefined has no limit.
 */
export function limitSeatShares<Options>(
  room: Room,
  most: number,
  groupOf: (options: Options) => string | undefined,
): void {
  const reserve = (room['_reserveSeat'] as ReserveSeat).bind(room);
  const groups = new Map<string, string>();

  const reserveWithinShare: ReserveSeat = (sessionId, options, ...rest) => {
    // A seat that is being held comes with `true` for its options, and keeps the group that it had.
    const group = options === true ? undefined : groupOf(options as Options);
    if (group !== undefined) {
      for (const id of groups.keys()) {
        if (!(id in room['_reservedSeats']) && !room.clients.get(id)) groups.delete(id);
      }
      if ([...groups.values()].filter((each) => each === group).length >= most) return Promise.resolve(false);
      groups.set(sessionId, group);
    }
    return reserve(sessionId, options, ...rest);
  };
  room['_reserveSeat'] = reserveWithinShare;
}
