import { connect, type Connection } from '@tidewake/netcode';
import { groundDistance } from '@tidewake/sim';
import { expect, onTestFinished } from 'vitest';
import { until } from '../../src/index.ts';

async function join(url: string, name: string): Promise<Connection> {
  const player = await connect({ url, name, key: name.padEnd(16, '-') });
  const frames = setInterval(() => player.update(), 16);
  onTestFinished(() => clearInterval(frames));
  return player;
}

/** Two clients that bring no features each see the other run, dressed. Gives the first, who has left again. */
export async function expectTwoSeeEachOtherRun(url: string): Promise<Connection> {
  const [al, bo] = [await join(url, 'Al'), await join(url, 'Bo')];
  for (const [runner, watcher] of [
    [al, bo],
    [bo, al],
  ] as const) {
    const seen = await until(() => watcher.heroes.get(runner.hero.id));
    const start = { ...seen.position };
    runner.setIntent({ move: { x: 0, z: 1 } });
    await until(() => groundDistance(seen.position, start) > 1.5);
    runner.setIntent({ move: { x: 0, z: 0 } });
    expect(seen.worn).toHaveProperty('shirt');
  }
  await Promise.all([al.leave(), bo.leave()]);
  return al;
}
