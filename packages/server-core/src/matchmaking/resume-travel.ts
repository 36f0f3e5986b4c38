import type { World } from '@tidewake/schema';
import type { Seat } from '@tidewake/schema/internal';
import type { Admitted } from '../roster/admitted.ts';
import { isResumable, type PlayState } from '../storage/index.ts';
import { RoomFull, TooManyRooms } from '../roster/refusals.ts';
import type { Seating } from './seating.ts';

/**
 * Leads a hero who is in mid-session back to their room of a kind, or on to the room that they had set off for.
 * Undefined for any other hero, and for a player who asks for a room other than that hero's main one.
 */
export async function resumeTravel(
  world: World,
  seating: Seating,
  admitted: Admitted,
  saved: PlayState,
  wantedCode: string | undefined,
): Promise<Seat | undefined> {
  const { kindRoom, arrival } = saved;
  const code = kindRoom?.home.code ?? arrival?.code;
  // A client that rejoins by itself may not have heard where it was sent.
  const wantsOther = !admitted.resuming && (admitted.afresh || (wantedCode ?? code) !== code);
  if (code === undefined || wantsOther || !isResumable(saved)) return undefined;

  if (kindRoom && Object.hasOwn(world.rooms, kindRoom.kind)) {
    try {
      const seat = await seating.reserve(kindRoom, { ...admitted, roomCode: code });
      return { ...seat, roomCode: code, isPrivate: kindRoom.home.isPrivate };
    } catch (error) {
      // Any other failure soon passes, and the client asks again.
      if (!(error instanceof RoomFull || error instanceof TooManyRooms)) throw error;
    }
  }
  return seating.reserve({ key: code }, admitted, { isReturning: true });
}
