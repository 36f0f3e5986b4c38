import { useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, launchHere } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { sleep } from '../../src/index.ts';
import { plainDataFolder } from '../../src/plain-data.ts';

useSteadyClock();

/** Starts a hero running east at 6 u/s. Gives each frame of a friend's screen from `fromMs` to `toMs` after the key. */
async function watchRun(patchesPerSecond: number, fromMs: number, toMs: number) {
  const server = await launchHere([
    '--data',
    await plainDataFolder({ patchesPerSecond, island: { scenery: false } }),
  ]);
  onTestFinished(() => server.stop());
  const [runner, friend] = [await Watcher.join(server.url), await Watcher.join(server.url)];
  for (const watcher of [runner, friend]) onTestFinished(() => watcher.leave());
  await sleep(500);

  const [pressedMs, fromX] = [performance.now(), runner.connection.hero.position.x];
  // The friend runs too, to keep them in view.
  for (const { connection } of [runner, friend]) connection.setIntent({ move: { x: 1, z: 0 } });
  await sleep(toMs);
  expect(runner.connection.correctedUnits).toBe(0);
  return friend.frames
    .map(({ nowMs, positions }) => ({ ms: nowMs - pressedMs, x: positions.get(runner.id)?.x - fromX }))
    .filter(({ ms }) => ms > fromMs);
}

// At worst, a key waits 33 ms for its step and 33 ms for a tick, and the step is worth 33 ms. A frame is 16 ms.
// To that come the wait for the rest of a packet, a patch, and the margin of 8 ms.
it.each([
  [15, 33 + 16 + 33 + 67 + 8],
  [30, 33 + 16 + 33 + 8],
])('at %d patches a second, a friend sees a run at most %d ms after its key', async (rate, mostMs) => {
  const frames = await watchRun(rate, 500, 1000);
  expect(frames.length).toBeGreaterThan(25);
  expect(Math.max(...frames.map(({ ms, x }) => ms - x / 0.006))).toBeLessThanOrEqual(mostMs);
});
