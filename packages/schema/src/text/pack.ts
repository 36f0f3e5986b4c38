// Colyseus carries only a string as the reason for a refused join or request.
import { text, textSchema, type Text } from './text.ts';
import { inEnglish } from './translator.ts';

const SEPARATOR = '\n';

/** The text in English and then, unless that is all there is to it, one line with the text as JSON. */
export function packText(said: Text): string {
  const english = inEnglish(said);
  const isBare = english === said.english && !english.includes(SEPARATOR) && !said.values;
  // A value such as NaN would not come back out of JSON.
  return isBare || !textSchema.safeParse(said).success ? english : english + SEPARATOR + JSON.stringify(said);
}

/** Takes any string. One that `packText` did not make is its own English. */
export function unpackText(packed: string): Text {
  if (!packed.includes(SEPARATOR)) return text(packed);
  try {
    return textSchema.parse(JSON.parse(packed.slice(packed.lastIndexOf(SEPARATOR))));
  } catch {
    return text(packed);
  }
}
