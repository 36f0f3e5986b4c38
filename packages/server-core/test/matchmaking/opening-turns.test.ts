import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createOpeningTurns } from '../../src/matchmaking/opening-turns.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('lets a burst of rooms open in order, the first at once and then two a tick', async () => {
  const turn = createOpeningTurns();
  const opened = [];
  for (let room = 0; room < 100; room++) void turn().then(() => opened.push(room));

  await vi.advanceTimersByTimeAsync(0);
  expect(opened).toEqual([0]);
  await vi.advanceTimersByTimeAsync(34);
  expect(opened).toEqual([0, 1, 2]);
  await vi.advanceTimersByTimeAsync(50 * 34);
  expect(opened).toHaveLength(100);
});

it('does not make up for a stall by opening many rooms together', async () => {
  const turn = createOpeningTurns();
  for (let room = 0; room < 100; room++) void turn();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(1);
});
