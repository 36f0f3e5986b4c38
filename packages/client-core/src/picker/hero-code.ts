import { HERO_CODE_PREFIX, heroIdentity, type HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { z } from 'zod';
import { attempt } from '../browser-storage/fallback-storage.ts';

/** What mail, chat and editors put inside a long word: line breaks, their marks, and the zero bytes of UTF-16. */
const NOISE = /[\s\p{C}>=\\]/gu;
/** "eyJ" is the `{"` that starts the JSON. As a lookahead, a match does not swallow a code that follows it. */
const CODES = new RegExp(`${HERO_CODE_PREFIX}(?=(eyJ[\\w-]{0,4096}))`, 'gi');

/** The heroes of all the whole codes in a text, whatever stands around them. */
export function readHeroCodes(text: string): HeroIdentity[] {
  const heroes = [...text.replace(NOISE, '').matchAll(CODES)].flatMap(
    ([, encoded]) => decode(encoded!) ?? [],
  );
  return [...new Map(heroes.map((hero) => [hero.key, hero])).values()];
}

/** With the spaces gone, words after a code look like more of it. It ends at the brace that makes its JSON whole. */
function decode(encoded: string): HeroIdentity | undefined {
  // No base64 is one character longer than a multiple of four.
  const decodable = encoded.length % 4 === 1 ? encoded.slice(0, -1) : encoded;
  const json = new TextDecoder().decode(z.util.base64urlToUint8Array(decodable));
  return [...json.matchAll(/\}/g)]
    .map(({ index }) => attempt(() => heroIdentity.parse(JSON.parse(json.slice(0, index + 1)))))
    .find((hero) => hero !== undefined);
}
