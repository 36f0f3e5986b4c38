import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ReadBatching } from '../../src/room/read-batching.ts';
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
  for (const step of rooms) expect(step).toHaveBeenCalledTimes(300);

  for (const stop of stops) stop();
  vi.advanceTimersByTime(40);
  expect(vi.getTimerCount()).toBe(0);
  ticker.add(rooms[0]!);
  vi.advanceTimersByTime(1010);
  expect(rooms[0]).toHaveBeenCalledTimes(330);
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

/** How long the process naps, if a packet comes this long before a tick is due. */
function napsFor({ packetsLastTick = 10, dueInMs = 30, isWaiting = false }) {
  const wait = vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const ticker = new Ticker();
  const batching = new ReadBatching(ticker, () => isWaiting);
  for (let packet = 0; packet < packetsLastTick; packet++) batching.heard();
  Object.assign(ticker, { tick: 1, dueMs: performance.now() + dueInMs });
  batching.heard();
  batching.heard();
  vi.runAllTimers();
  return wait.mock.calls.map((call) => call[3]);
}

it.each([
  { when: 'once, for 16 ms at most, when packets come thick', naps: [16] },
  { when: 'until 2 ms before a tick', dueInMs: 10, naps: [8] },
  { when: 'not at all when a tick is due', dueInMs: 2, naps: [] },
  { when: 'not at all for a few players', packetsLastTick: 9, naps: [] },
  { when: 'not at all during a transaction or a download', isWaiting: true, naps: [] },
])('naps $when', ({ naps, ...scene }) => {
  expect(napsFor(scene)).toEqual(naps);
});
