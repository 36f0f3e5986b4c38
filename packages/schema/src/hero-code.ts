// An entry point of its own, since the rest of this package, like `sim`, uses nothing of the platform.
import { z } from 'zod';
import { heroBody } from './gear/body.ts';
import { heroName } from './protocol/hero-name.ts';
import { heroKey } from './protocol/join.ts';

export const HERO_CODE_PREFIX = 'tidewake-';

export const heroIdentity = z.object({ name: heroName, key: heroKey, body: heroBody });
export type HeroIdentity = z.infer<typeof heroIdentity>;

/** One word that carries a hero to another device. Whoever has it can play them. */
export function writeHeroCode({ name, key, body }: HeroIdentity): string {
  const json = JSON.stringify({ name, key, body });
  return HERO_CODE_PREFIX + z.util.uint8ArrayToBase64url(new TextEncoder().encode(json));
}

/** Not `randomUUID`, which a page on a plain-http LAN address lacks. */
export function newHeroKey(): string {
  return z.util.uint8ArrayToBase64url(crypto.getRandomValues(new Uint8Array(24)));
}
