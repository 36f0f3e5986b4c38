import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@tidewake/e2e';
import { median } from '../median.ts';
import { medianAndRange } from '../rounds.ts';
import { alternate, costsOf, each, type Runs } from './compare.ts';
import type { Scene } from './contender.ts';
import type { Measurement } from './measure.ts';
import { startPlain } from './plain.ts';
import { startTidewake } from './tidewake.ts';

const CROWD: Scene = { bots: 200, layout: 'spread' };

/** By the name that runs one alone. Each is measured against the plain room, or against the scene that it names. */
const SCENES: Record<string, Scene & { title: string; against?: Scene; engineOnly?: boolean }> = {
  20: { title: '20 bots, spread', ...CROWD, bots: 20 },
  100: { title: '100 bots, spread', ...CROWD, bots: 100 },
  200: { title: '200 bots, spread', ...CROWD },
  spot: { title: '200 bots, one spot', ...CROWD, layout: 'one spot' },
  rooms: { title: '50 rooms of 4 bots', ...CROWD, capacity: 4 },
  bare: { title: '50 rooms of 4 bots, no features', ...CROWD, capacity: 4, engineOnly: true },
  still: { title: '200 still / 200 running', ...CROWD, still: true, against: CROWD },
};

export const choices = Object.keys(SCENES);

function qualityOf({ ours }: Runs): object {
  const middle = (figure: keyof Measurement, digits: number) =>
    Number(median(each(ours, figure)).toFixed(digits));
  return {
    'ticks/s': middle('tickHz', 1),
    'tick p99 under, ms': middle('tickP99Ms', 1),
    'heroes in view': middle('inView', 0),
    'mean speed u/s': middle('speed', 1),
    ...(middle('speed', 1) > 0 && {
      'off path p99, u': middle('pathErrorP99', 3),
      'off path most, u': medianAndRange(each(ours, 'pathErrorMost'), 3),
    }),
  };
}

/** A data folder with nothing of the demo's. */
async function bareData({ capacity }: Scene): Promise<string> {
  const folder = scratchFolder();
  await writeFile(join(folder, 'world.json'), JSON.stringify({ capacity }));
  return folder;
}

/** What 50 rooms take beyond one room with the same players in it. */
function megabytesPerRoom(many: Runs, side: keyof Runs, one: Runs): string {
  const more = median(each(many[side], 'megabytes')) - median(each(one[side], 'megabytes'));
  return (more / (CROWD.bots / SCENES.rooms!.capacity! - 1)).toFixed(2);
}

export async function run(wanted: readonly string[]): Promise<void> {
  const results = new Map<string, Runs>();
  for (const name of wanted) {
    const { title, against, engineOnly, ...scene } = SCENES[name]!;
    const theirs = () => (against ? startTidewake(against) : startPlain(scene));
    const data = engineOnly ? await bareData(scene) : undefined;
    results.set(name, await alternate(title, { ours: () => startTidewake(scene, data), theirs }));
  }

  const table = (row: (runs: Runs) => object) =>
    console.table(Object.fromEntries([...results].map(([name, runs]) => [SCENES[name]!.title, row(runs)])));
  console.log('\nTidewake / plain room = the median ratio (and its range)');
  table(costsOf);
  console.log('Tidewake');
  table(qualityOf);

  const [rooms, oneRoom] = [results.get('rooms'), results.get('200')];
  if (!rooms || !oneRoom) return;
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) => megabytesPerRoom(rooms, side, oneRoom));
  console.log(`Each further room takes ${ours} MB, and each further plain room ${theirs} MB.`);
}
