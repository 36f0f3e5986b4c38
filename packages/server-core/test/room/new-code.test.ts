import { parseRoomCode } from '@tidewake/schema';
import { expect, it } from 'vitest';
import { newRoomCode } from '../../src/room/new-code.ts';

it('makes codes that read back as they are, seldom repeat, and spell nothing rude', () => {
  const codes = Array.from({ length: 5000 }, newRoomCode);
  expect(codes.map(parseRoomCode)).toEqual(codes);
  expect(new Set(codes).size).toBeGreaterThan(4980);
  expect(codes.filter((code) => /[AEIOUY]|FCK|SHT|KKK|WTF|XXX/.test(code))).toEqual([]);
});
