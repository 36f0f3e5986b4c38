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

it('runs 100 ms behind the news on a steady link', () => {
  for (const { behindMs } of watch(() => 90)) expect(Math.abs(behindMs - 190)).toBeLessThanOrEqual(FRAME_MS);
});

it('runs 50 ms behind the news at 30 patches a second', () => {
  for (const { behindMs } of watch(() => 90, 30))
    expect(Math.abs(behindMs - 140)).toBeLessThanOrEqual(FRAME_MS);
});

it.each([10, 15, 30])('does not freeze on a link with 80 ms of jitter, at %i patches a second', (rate) => {
  const random = createRandom(4);
  const frames = watch(() => 60 + 80 * random(), rate);
  expect(frames.filter(({ rate }) => Math.abs(rate - 1) > 0.1).length / frames.length).toBeLessThan(0.002);
});

it('waits out a stall, never runs backward, and replays none of it', () => {
  const frames = watch((sentMs) => (sentMs > 8000 && sentMs < 10_000 ? 10_000 - sentMs : 0));
  expect(Math.min(...frames.map(({ rate }) => rate))).toBe(0);
  expect(frames.find(({ nowMs }) => nowMs === 10_000)?.behindMs).toBeLessThanOrEqual(400);
  expect(frames.at(-1)?.behindMs).toBeLessThan(110);
});
