import { createHash, randomBytes } from 'node:crypto';

/** Ten characters: short, because it goes on the wire, and with 60 bits too many to meet twice. */
export function newHeroId(): string {
  return randomBytes(8).toString('base64url').slice(0, 10);
}

/** A key is random, not a password that someone chose, so it needs no salt or slow hash. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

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
