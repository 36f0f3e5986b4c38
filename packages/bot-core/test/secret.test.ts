import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSecret } from '../src/secret.ts';

const folder = mkdtempSync(join(tmpdir(), 'tidewake-bots-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('makes 256 random bits once for each file, and keeps them', () => {
  const file = join(folder, 'new', 'one');
  const secret = readSecret(file);
  expect(Buffer.from(secret, 'base64url')).toHaveLength(32);
  expect(readSecret(file)).toBe(secret);
  expect(readSecret(join(folder, 'two'))).not.toBe(secret);
});

it.skipIf(process.platform === 'win32')('lets no other user read the file', () => {
  const file = join(folder, 'private');
  readSecret(file);
  expect(statSync(file).mode & 0o077).toBe(0);
});

it('reads a secret as an editor saves it, and never takes an empty one', () => {
  const file = join(folder, 'edited');
  writeFileSync(file, '\ufeffcopied\r\n');
  expect(readSecret(file)).toBe('copied');
  writeFileSync(file, '\n');
  expect(readSecret(file)).toHaveLength(43);
});
