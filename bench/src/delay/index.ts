import { createRandom } from '@tidewake/sim';
import { median } from '../median.ts';
import { ROUNDS, medianAndRange, ratiosOf } from '../rounds.ts';
import { startPlainGame, startTidewakeGame } from './games.ts';
import { measureDelay } from './measure.ts';

const SCENES: Record<string, { title: string; world: Record<string, unknown> }> = {
  default: { title: 'by default', world: {} },
  30: { title: '30 patches a second', world: { patchesPerSecond: 30 } },
};

export const choices = Object.keys(SCENES);

export async function run(wanted: readonly string[]): Promise<void> {
  const ours = [];
  for (const { title, world } of wanted.map((name) => SCENES[name]!))
    ours.push({ title, game: await startTidewakeGame(world), delaysMs: [] as number[] });
  const plain = { title: 'plain room', game: await startPlainGame(), delaysMs: [] as number[] };
  const all = [plain, ...ours];

  const random = createRandom(1);
  try {
    for (let round = 1; round <= ROUNDS; round++) {
      for (const { game, delaysMs } of round % 2 ? all : all.toReversed())
        delaysMs.push(await measureDelay(game, random));
      const figures = all.map(({ title, delaysMs }) => `${title} ${delaysMs.at(-1)!.toFixed(0)} ms`);
      console.log(`Round ${round} of ${ROUNDS}: ${figures.join(', ')}`);
    }
  } finally {
    await Promise.all(all.map(({ game }) => game.stop()));
  }

  const rows = ours.map(({ title, delaysMs }) => {
    const times = [delaysMs, plain.delaysMs].map((each) => median(each).toFixed(0));
    const ratio = medianAndRange(ratiosOf(delaysMs, plain.delaysMs), 2);
    return [title, { "ms from a key to a friend's screen": `${times.join(' / ')} = ${ratio}` }];
  });
  console.log('\nTidewake / plain room = the median ratio (and its range)');
  console.table(Object.fromEntries(rows));
}
