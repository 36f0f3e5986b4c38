import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Ticker } from '../../src/room/ticker.ts';

const newRoom = () => ({ step: vi.fn<(tick: number) => void>(), publish: vi.fn<() => void>() });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('steps fifty rooms 30 times a second from one timer, and keeps none once they have closed', () => {
  const ticker = new Ticker();
  const rooms = Array.from({ length: 50 }, newRoom);
  const stops = rooms.map((room) => ticker.add(room));
  vi.advanceTimersByTime(10_010);
  expect(vi.getTimerCount()).toBe(1);
  // Two rooms start in each tick.
  for (const [index, { step }] of rooms.entries())
    expect(step).toHaveBeenCalledTimes(300 - Math.floor(index / 2));

  for (const stop of stops) stop();
  vi.advanceTimersByTime(40);
  expect(vi.getTimerCount()).toBe(0);
  ticker.add(rooms[0]!);
  vi.advanceTimersByTime(1010);
  expect(rooms[0]!.step).toHaveBeenCalledTimes(330);
});

it('steps every room before it publishes any, in each tick of a catch-up too', () => {
  const ticker = new Ticker();
  const calls: string[] = [];
  for (const name of ['a', 'b'])
    ticker.add({ step: () => calls.push(`step ${name}`), publish: () => calls.push(`publish ${name}`) });
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 70);
  vi.advanceTimersByTime(33);
  const tick = ['step a', 'step b', 'publish a', 'publish b'];
  expect(calls).toEqual([...tick, ...tick]);
});

it('never steps a room that closes while it waits for its first tick', () => {
  const ticker = new Ticker();
  const room = newRoom();
  ticker.add(room)();
  vi.advanceTimersByTime(100);
  expect(room.step).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  { heldUpMs: 110, ticks: 4 },
  { heldUpMs: 60_000, ticks: 5 },
])('runs $ticks ticks at once after a hold-up of $heldUpMs ms', ({ heldUpMs, ticks }) => {
  const ticker = new Ticker();
  ticker.add(newRoom());
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 33 + heldUpMs);
  vi.advanceTimersByTime(33);
  expect(ticker.tick).toBe(ticks);
});
