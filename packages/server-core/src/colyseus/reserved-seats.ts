import type { Room } from '@colyseus/core';

type Reservation = [options: unknown, auth: unknown, isTaken?: boolean, isHeld?: boolean];

/**
 * Call before a room is disconnected. Colyseus closes it only once every reserved seat has lapsed, which takes 15 s,
 * though none of them can be played any more. A client that comes for one is refused, and asks again.
 */
export function cancelReservations(room: Room): void {
  const reservations = room['_reservedSeats'] as Record<string, Reservation>;
  for (const [sessionId, [, , isTaken, isHeld]] of Object.entries(reservations))
    if (!isTaken && !isHeld) delete reservations[sessionId];
  // A held seat that ends, or a reservation that is still being written, would start a timer that it also waits for.
  clearTimeout(room['_autoDisposeTimeout'] as NodeJS.Timeout | undefined);
  room['_autoDisposeTimeout'] = undefined;
  room['resetAutoDisposeTimeout'] = () => {};
}
