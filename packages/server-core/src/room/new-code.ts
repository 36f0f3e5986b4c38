import { randomInt } from 'node:crypto';
import { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS } from '@tidewake/schema/internal';

/** What reads as a rude word or a slur even without its vowels. */
const RUDE =
  /F[CK]|PHK|SHT|[CS]CK|DC?K|KKK|XXX|SX|WTF|STF|GTF|FGT|GGR|TCH|PSS|PRC?K|SLT|TWT|JZZ|CLT|CRP|RTR?D|SPZ|WHR|MLF|BDSM|HTLR/;

const randomLetter = () => ROOM_CODE_LETTERS[randomInt(ROOM_CODE_LETTERS.length)];

/** A code that cannot be told from earlier ones. Whether it is free is for the database to say. */
export function newRoomCode(): string {
  const code = Array.from({ length: ROOM_CODE_LENGTH }, randomLetter).join('');
  return RUDE.test(code) ? newRoomCode() : code;
}
