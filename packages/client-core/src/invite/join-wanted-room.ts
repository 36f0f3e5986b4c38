import { Ending } from '@tidewake/netcode';
import type { EngineConnectOptions } from '@tidewake/netcode/internal';
import { lastPublicRoom, wantedRoom } from './wanted-room.ts';

const ROOM_REASONS = ['no-room', 'full', 'closed', 'denied'] as const;
type RoomEnding = Ending & { reason: (typeof ROOM_REASONS)[number] };

/** Whether it was the room that turned the player away, so that another might have them. */
export const isRoomEnding = (error: unknown): error is RoomEnding =>
  error instanceof Ending && ROOM_REASONS.some((reason) => reason === error.reason);

/** Joins the room that the tab wants. Only a public room that it was in before may give way to another. */
export async function joinWantedRoom<Joined>(
  connect: (asked: Pick<EngineConnectOptions, 'room' | 'isQuickPlay'>) => Promise<Joined>,
): Promise<Joined> {
  const last = lastPublicRoom();
  if (!last) return connect({ room: wantedRoom() });
  return connect({ room: last, isQuickPlay: true }).catch((error: unknown) => {
    // An address that has tried too many wrong codes may use none for a while.
    const isLimited = (error as { code?: unknown }).code === 429;
    if (!isRoomEnding(error) && !isLimited) throw error;
    return connect({});
  });
}
