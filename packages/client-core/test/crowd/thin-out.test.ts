import { expect, it } from 'vitest';
import { thinOut } from '../../src/crowd/thin-out.ts';

const at = (x: number, y: number) => ({ x, y, width: 60, height: 14 });

it('keeps names that only touch', () => {
  expect(thinOut([at(0, 0), at(60, 0), at(0, 14)]).size).toBe(3);
});

it('drops the later of two that overlap, and lets a dropped name hide no other', () => {
  const row = [at(0, 0), at(40, 5), at(80, 0)];
  expect([...thinOut(row)]).toEqual([row[0], row[2]]);
});
