import type { Invites } from '../game/page-pieces.ts';

const LONGEST_WAIT_MS = 5000;

/** What a tab remembers through a reload: its room, and the game's own invite that it has followed already. */
const tabState = () => (history.state ?? {}) as { island?: string; usedInvite?: string };

let ownInvite: string | undefined;

/** Asks a game with invites of its own where this page was invited to. With no answer, the player still gets a room. */
export async function readOwnInvite(room: Invites['room']): Promise<void> {
  if (!room) return;
  try {
    const late = new Promise<never>((_, reject) => {
      setTimeout(() => reject(new Error(`No answer in ${LONGEST_WAIT_MS} ms`)), LONGEST_WAIT_MS);
    });
    const roomId: unknown = await Promise.race([(async () => room())(), late]);
    if (roomId && typeof roomId !== 'string') throw new TypeError("It must give a room's id, as a string");
    ownInvite = typeof roomId === 'string' && roomId ? roomId : undefined;
  } catch (error) {
    console.error("The game's own invite.room failed, so the player joins any room", error);
  }
}

/** A link names its room in either of these. */
const PARAMETERS = ['room', 'island'];

function roomInAddress(): string | undefined {
  const query = new URLSearchParams(location.search);
  return PARAMETERS.map((name) => query.get(name)).find(Boolean) ?? undefined;
}

export function addressOfRoom(roomId: string): string {
  const address = new URL(location.pathname, location.href);
  address.searchParams.set('room', roomId);
  return address.href;
}

/** The room that the page was invited to, until the invite is used up. */
export function invitedRoomId(): string | undefined {
  return ownInvite && ownInvite !== tabState().usedInvite ? ownInvite : roomInAddress();
}

/** The room to join: that of an invite, or else the one that this tab was in before a reload. */
export const wantedRoomId = (): string | undefined => invitedRoomId() ?? tabState().island;

/** Uses up the invite, so that a reload comes back to this room, and a bookmark names none. */
export function stayInRoom(roomId: string): void {
  const address = new URL(location.href);
  if (roomInAddress()) for (const name of PARAMETERS) address.searchParams.delete(name);
  history.replaceState({ island: roomId, usedInvite: ownInvite }, '', address);
}
