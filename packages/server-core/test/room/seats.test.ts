import { expect, it } from 'vitest';
import { seatsForOneAddress } from '../../src/room/seats.ts';

it('gives one address a classroom of seats, and all of them only on an island for one party', () => {
  expect([200, 61, 60, 30, 9, 8, 2].map(seatsForOneAddress)).toEqual([60, 60, 59, 29, 8, 8, 2]);
});
