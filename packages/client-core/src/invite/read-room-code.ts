import { parseRoomCode } from '@tidewake/schema';
import { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS } from '@tidewake/schema/internal';

const AS_A_WORD = new RegExp(`\\b[${ROOM_CODE_LETTERS}]{${ROOM_CODE_LENGTH}}\\b`);

/** The code in what a player typed or pasted, which may also be a portal's link or a friend's whole message. */
export const readRoomCode = (typed: string): string | undefined =>
  parseRoomCode(typed) ?? AS_A_WORD.exec(typed)?.[0];
