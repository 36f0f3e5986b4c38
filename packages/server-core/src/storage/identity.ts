import { createHash, randomBytes, scrypt } from 'node:crypto';

/** About 10 ms. There are only four billion IPv4 addresses, so a quick hash could be tried on all of them. */
const ADDRESS_COST = { N: 4096 };
const ACCOUNT_PREFIX = 'account:';

/**
 * Ten characters: short, because it goes on the wire, and with 60 bits too many to meet twice. None starts with a dash,
 * which `tidewake admin` would take for a flag.
 */
export function newHeroId(): string {
  return randomBytes(8).toString('base64url').slice(0, 10).replace(/^-/, '_');
}

/** A key is random, not a password that someone chose, so it needs no salt or slow hash. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

/** Stands where a key's hash would. No key hashes to it, so knowing an account's id opens nothing. */
export const hashAccount = (id: string): string => ACCOUNT_PREFIX + hashKey(id);
export const isAccount = (keyHash: string): boolean => keyHash.startsWith(ACCOUNT_PREFIX);

export function hashAddress(address: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(address, salt, 16, ADDRESS_COST, (error, hash) =>
      error ? reject(error) : resolve(hash.toString('hex')),
    ),
  );
}
