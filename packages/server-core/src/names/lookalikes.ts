import { withoutBlanks } from '@tidewake/schema/internal';
import unhomoglyph from 'unhomoglyph';

/** Alphabets of "fancy text" that neither normalizing nor the confusables data takes back to a to z. */
const FANCY_LETTERS = new Map(
  ['ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ', '🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩', '🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉'].flatMap(
    (alphabet) => Array.from(alphabet, (letter, index) => [letter, String.fromCharCode(97 + index)]),
  ),
);

/** Stands for an upright stroke, such as I or 1, which reads as an i or as an l. No name holds a control character. */
const STROKE = '\0';
/** A small l where a capital I could be: at the start of a word, or among capitals. */
const L_AS_CAPITAL = /(?<![\p{L}\p{M}])l|(?<=\p{Lu}{2})l+|l+(?=\p{Lu}(?![^\P{Ll}l]))/gu;

/** The same text for names that differ only by case, width, composition or invisible characters. */
export function foldName(name: string): string {
  return (
    name
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toLowerCase()
      // Turkish İ lowers to an i with a second dot.
      .replaceAll('i\u0307', 'i')
      // Going back up joins the letters that have two lower forms, such as ß and ss, or ς and σ.
      .toUpperCase()
      .normalize('NFKC')
  );
}

/** As in Unicode's UTS #39: each character is replaced by the one that it can be mistaken for. */
function skeleton(text: string): string {
  return withoutBlanks(unhomoglyph(text.normalize('NFD')).normalize('NFKD'));
}

const plain = (name: string): string =>
  Array.from(name, (letter) => FANCY_LETTERS.get(letter) ?? letter).join('');
const inSmallLetters = (text: string): string => skeleton(text.toLowerCase());
const inCapitals = (name: string): string => skeleton(foldName(plain(name)));

function shapesOf(name: string): string {
  return name
    .replace(/\P{Z}+/gu, withoutBlanks)
    .replace(L_AS_CAPITAL, (run) => 'I'.repeat(run.length))
    .split('l')
    .map((part) => skeleton(part).replaceAll('l', STROKE))
    .join('l');
}

/**
 * What a name says, and what it looks like, both without case: `AIice` says "aiice", and looks like "a|ice". Fancy
 * letters are read both ways, since a small capital ʙ passes for a b and for a Cyrillic в.
 */
function readingsOf(name: string): string[] {
  return [...new Set([name, plain(name)])]
    .flatMap((spelling) => [foldName(spelling), shapesOf(spelling)])
    .map(inSmallLetters);
}

const withOneStroke = (reading: string): string => reading.replaceAll(STROKE, 'l').replaceAll('i', 'l');

const readAlike = (one: string, other: string): boolean =>
  withOneStroke(one) === withOneStroke(other) &&
  one.split('').every((unit, at) => unit === other[at] || unit === STROKE || other[at] === STROKE);

/** Whether one name can pass for the other, in any case. `WlLL` can pass for `Will`, but `Lian` cannot for `Ilan`. */
export function looksLike(name: string, other: string): boolean {
  const theirs = readingsOf(other);
  return (
    readingsOf(name).some((reading) => theirs.some((each) => readAlike(reading, each))) ||
    // Some letters match only as capitals, such as Cyrillic н and Latin h.
    skeleton(name) === inCapitals(other) ||
    skeleton(other) === inCapitals(name)
  );
}

/**
 * Names that look alike share one of these keys, and so do a few that differ by an i and an l. They find the names
 * that are worth passing to `looksLike`.
 *
 * The keys are stored. A change to them, or to the version of `unhomoglyph`, needs a migration that makes them again.
 */
export function lookalikeKeys(name: string): string[] {
  const readings = [...readingsOf(name), inSmallLetters(inCapitals(name))];
  return [...new Set(readings.map(withOneStroke))].toSorted();
}
