import type { Invites } from '../game/page-pieces.ts';

const LONGEST_WAIT_MS = 5000;

/** Asks a game with invites of its own where this page was invited to. With no answer, the player still gets a room. */
export async function readOwnInvite(room: Invites['room']): Promise<string | undefined> {
  if (!room) return undefined;
  try {
    const late = new Promise<never>((_, reject) => {
      setTimeout(() => reject(new Error(`No answer in ${LONGEST_WAIT_MS} ms`)), LONGEST_WAIT_MS);
    });
    const code: unknown = await Promise.race([(async () => room())(), late]);
    if (code && typeof code !== 'string') throw new TypeError("It must give a room's code, as a string");
    return typeof code === 'string' && code ? code : undefined;
  } catch (error) {
    console.error("The game's own invite.room failed, so the player joins any room", error);
    return undefined;
  }
}
