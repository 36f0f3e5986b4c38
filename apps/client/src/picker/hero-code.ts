import { z } from 'zod';
import { type HeroIdentity, heroIdentity } from './saved-heroes.ts';

const PREFIX = 'tidewake-';

/** One word that carries a hero to another device. Whoever has it can play them. */
export function writeHeroCode({ name, key, body }: HeroIdentity): string {
  return PREFIX + z.util.uint8ArrayToBase64url(new TextEncoder().encode(JSON.stringify({ name, key, body })));
}

/** Forgives the line breaks and quotation marks that mail and chat add. Undefined if it is no whole code. */
export function readHeroCode(pasted: string): HeroIdentity | undefined {
  const encoded = new RegExp(`${PREFIX}([\\w-]+)`, 'i').exec(pasted.replace(/\s/g, ''))?.[1] ?? '';
  try {
    return heroIdentity.parse(JSON.parse(new TextDecoder().decode(z.util.base64urlToUint8Array(encoded))));
  } catch {
    return undefined;
  }
}
