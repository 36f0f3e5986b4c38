import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Ticker } from '../../src/room/ticker.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('steps fifty rooms 30 times a second from one timer, and keeps none once they have closed', () => {
  const ticker = new Ticker();
  const rooms = Array.from({ length: 50 }, () => vi.fn<(tick: number) => void>());
  const stops = rooms.map((step) => ticker.add(step));
  vi.advanceTimersByTime(10_010);
  expect(vi.getTimerCount()).toBe(1);
  // Two rooms start in each tick.
  for (const [index, step] of rooms.entries())
    expect(step).toHaveBeenCalledTimes(300 - Math.floor(index / 2));

  for (const stop of stops) stop();
  vi.advanceTimersByTime(40);
  expect(vi.getTimerCount()).toBe(0);
  ticker.add(rooms[0]!);
  vi.advanceTimersByTime(1010);
  expect(rooms[0]).toHaveBeenCalledTimes(330);
});

it('never steps a room that closes while it waits for its first tick', () => {
  const ticker = new Ticker();
  const step = vi.fn<(tick: number) => void>();
  ticker.add(step)();
  vi.advanceTimersByTime(100);
  expect(step).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  { heldUpMs: 110, ticks: 4 },
  { heldUpMs: 60_000, ticks: 5 },
])('runs $ticks ticks at once after a hold-up of $heldUpMs ms', ({ heldUpMs, ticks }) => {
  const ticker = new Ticker();
  ticker.add(() => {});
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 33 + heldUpMs);
  vi.advanceTimersByTime(33);
  expect(ticker.tick).toBe(ticks);
});
