import { createRandom } from '@tidewake/sim';
import { expect, it } from 'vitest';
import { Timeline } from '../../src/interpolation/timeline.ts';

const FRAME_MS = 5;

/** Twenty seconds of frames, in which the patch sent at `sentMs` arrives, in order, `latenessOf(sentMs)` later. */
function watch(latenessOf: (sentMs: number) => number, patchesPerSecond = 15) {
  const patchMs = 1000 / patchesPerSecond;
  const timeline = new Timeline(0, patchesPerSecond);
  const frames = [];
  let newestMs = 0;
  let arrivesMs = patchMs + latenessOf(patchMs);
  for (let nowMs = 0; nowMs < 20_000; nowMs += FRAME_MS) {
    while (arrivesMs <= nowMs) {
      timeline.hear({ timeMs: newestMs + patchMs, previousMs: newestMs });
      newestMs += patchMs;
      arrivesMs = newestMs + patchMs + latenessOf(newestMs + patchMs);
    }
    const before = timeline.timeMs;
    timeline.update(nowMs, FRAME_MS, false);
    frames.push({ nowMs, behindMs: nowMs - timeline.timeMs, rate: (timeline.timeMs - before) / FRAME_MS });
  }
  return frames.filter(({ nowMs }) => nowMs > 5000);
}

it.each([10, 15, 30])(
  'runs a patch and 8 ms behind the news on a steady link, at %i patches a second',
  (rate) => {
    for (const { behindMs } of watch(() => 90, rate))
      expect(Math.abs(behindMs - (90 + 1000 / rate + 8))).toBeLessThanOrEqual(FRAME_MS);
  },
);

it.each([10, 15, 30])('never freezes on a link with 100 ms of jitter, at %i patches a second', (rate) => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = createRandom(seed);
    const frames = watch(() => 25 + 100 * random(), rate);
    expect(frames.filter(({ rate }) => Math.abs(rate - 1) > 0.081)).toEqual([]);
  }
});

it('adds delay at 8% of its speed when a link turns uneven, and gives it back at 4%', () => {
  const random = createRandom(4);
  const frames = watch((sentMs) => (sentMs > 6000 && sentMs < 10_000 ? 100 * random() : 0));
  const settled = frames.filter(({ nowMs }) => nowMs > 8000);
  expect(settled[0].behindMs).toBeGreaterThan(67 + 80);
  expect(Math.min(...settled.map(({ rate }) => rate))).toBeGreaterThan(0.919);
  expect(Math.max(...settled.map(({ rate }) => rate))).toBeCloseTo(1.04);
  expect(frames.at(-1).behindMs).toBeLessThan(80);
});

it('waits out a stall, never runs backward, and replays none of it', () => {
  const frames = watch((sentMs) => (sentMs > 8000 && sentMs < 10_000 ? 10_000 - sentMs : 0));
  expect(Math.min(...frames.map(({ rate }) => rate))).toBe(0);
  expect(frames.find(({ nowMs }) => nowMs === 10_000)?.behindMs).toBeLessThanOrEqual(400);
  expect(frames.at(-1)?.behindMs).toBeLessThan(80);
});

it('runs evenly again a few patches after a server has lost time', () => {
  const frames = watch((sentMs) => (sentMs > 8000 ? 850 : 0));
  expect(frames.filter(({ nowMs, rate }) => nowMs > 9250 && Math.abs(rate - 1) > 0.081)).toEqual([]);
  expect(frames.at(-1)?.behindMs).toBeLessThan(850 + 80);
});
