/** No vowels, so that a code spells no word. No N or V, which are heard as M and B. */
export const ROOM_CODE_LETTERS = 'BCDFGHJKLMPQRSTWXZ';
export const ROOM_CODE_LENGTH = 6;

const ROOM_CODE = new RegExp(`^[${ROOM_CODE_LETTERS}]{${ROOM_CODE_LENGTH}}$`);
/** Spaces, also as a link writes them, dashes, and the invisible marks that come along when text is copied. */
const SEPARATORS = /%20|[+\s\p{Pd}\p{Cf}]/gu;

/**
 * A room's code from what a player typed or pasted: the code in any case and with any spaces or dashes, or an invite
 * link. Undefined if it cannot be one.
 */
export function parseRoomCode(typed: string): string | undefined {
  const written = /[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed;
  const code = written.normalize('NFKC').replace(SEPARATORS, '').toUpperCase();
  return ROOM_CODE.test(code) ? code : undefined;
}
