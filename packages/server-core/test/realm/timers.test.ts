import { FeatureFaults } from '@tidewake/schema/internal';
import { expect, it, vi } from 'vitest';
import { Timers } from '../../src/realm/timers.ts';

function start() {
  const logged: string[] = [];
  const faults = new FeatureFaults((message) => logged.push(message));
  const timers = new Timers(faults);
  const advance = (ticks: number) => Array.from({ length: ticks }, () => timers.advance());
  return { timers, faults, logged, advance };
}

it.each([
  { seconds: 0, ticks: 1 },
  { seconds: 0.04, ticks: 2 },
  { seconds: 0.8, ticks: 24 },
  { seconds: 60, ticks: 1800 },
])('calls back once, $ticks ticks after it was set for $seconds s', ({ seconds, ticks }) => {
  const { timers, advance } = start();
  const callback = vi.fn<() => void>();
  advance(7);
  timers.after(seconds, callback);
  advance(ticks - 1);
  expect(callback).not.toHaveBeenCalled();
  advance(1);
  expect(callback).toHaveBeenCalledOnce();
  advance(ticks);
  expect(callback).toHaveBeenCalledOnce();
});

it('runs the timers of one tick in order, without one that an earlier one cancels', () => {
  const { timers, advance } = start();
  const calls: string[] = [];
  timers.after(1, () => (calls.push('first'), cancelSecond()));
  const cancelSecond = timers.after(1, () => calls.push('second'));
  timers.after(1, () => calls.push('third'));
  advance(30);
  expect(calls).toEqual(['first', 'third']);
});

it('cancels only its own timer, however often it is asked', () => {
  const { timers, advance } = start();
  const callback = vi.fn<() => void>();
  const cancel = timers.after(1, callback);
  cancel();
  timers.after(1, callback);
  cancel();
  advance(30);
  expect(callback).toHaveBeenCalledOnce();
});

it('runs a timer that sets itself again with 0 s once a tick', () => {
  const { timers, advance } = start();
  const again = vi.fn<() => void>(() => void timers.after(0, again));
  timers.after(0, again);
  advance(5);
  expect(again).toHaveBeenCalledTimes(5);
});

it('names the feature whose timer throws or rejects, and runs the others', async () => {
  const { timers, faults, logged, advance } = start();
  const callback = vi.fn<() => void>();
  faults.run('bomb', () => timers.after(0, () => JSON.parse('{')));
  faults.run('fuse', () => timers.after(0, () => Promise.reject(new Error('damp'))));
  timers.after(0, callback);
  advance(1);
  await Promise.resolve();
  expect(callback).toHaveBeenCalledOnce();
  expect(logged).toEqual([expect.stringContaining('"bomb"'), expect.stringContaining('"fuse"')]);
});

it.each([NaN, -1, Infinity, undefined])('refuses %s seconds', (seconds) => {
  expect(() => start().timers.after(seconds as number, () => {})).toThrow(`0 or more, and got ${seconds}`);
});
