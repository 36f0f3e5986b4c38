import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The file's first word, made at random if it has none. Appending lets two first runs at once agree on one. */
export function readSecret(file: string): string {
  const firstWord = () => /\S+/.exec(readFileSync(file, 'utf8'))?.[0];
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, '', { mode: 0o600 });
  if (!firstWord()) appendFileSync(file, `${randomBytes(32).toString('base64url')}\n`);
  return firstWord()!;
}
