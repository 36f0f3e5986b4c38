import { median } from '../median.ts';
import type { Scene } from './contender.ts';
import { measure, type Measurement } from './measure.ts';
import { startPlain } from './plain.ts';
import { startTidewake } from './tidewake.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SCENES: Scene[] = [
  { bots: 20, layout: 'spread' },
  { bots: 100, layout: 'spread' },
  { bots: 200, layout: 'spread' },
  { bots: 200, layout: 'one spot' },
];

const medianOf = (runs: Measurement[], figure: keyof Measurement): number =>
  median(runs.map((each) => each[figure]));

/** Tidewake beside a plain Colyseus room, in turn, with the median of the rounds. */
export async function run(): Promise<void> {
  const costs: Record<string, object> = {};
  const quality: Record<string, object> = {};

  for (const scene of SCENES) {
    const name = `${scene.bots} bots, ${scene.layout}`;
    const plain: Measurement[] = [];
    const tidewake: Measurement[] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      console.log(`${name}: round ${round} of ${ROUNDS}`);
      plain.push(await measure(await startPlain(scene)));
      tidewake.push(await measure(await startTidewake(scene)));
    }

    const beside = (figure: keyof Measurement, digits: number): string => {
      const [ours, theirs] = [medianOf(tidewake, figure), medianOf(plain, figure)];
      return `${ours.toFixed(digits)} / ${theirs.toFixed(digits)} = ${(ours / theirs).toFixed(3)}`;
    };
    const ours = (figure: keyof Measurement, digits: number): number =>
      Number(medianOf(tidewake, figure).toFixed(digits));
    costs[name] = {
      'kB/s to each client': beside('kilobytesPerSecond', 1),
      'CPU ms/s': beside('cpuMsPerSecond', 0),
      'memory MB': beside('megabytes', 0),
    };
    quality[name] = {
      'ticks/s': ours('tickHz', 1),
      'tick p99 under, ms': ours('tickP99Ms', 1),
      'heroes in view': ours('inView', 0),
      'mean speed u/s': ours('speed', 1),
      'off path p99, u': ours('pathErrorP99', 3),
      'off path most, u': ours('pathErrorMost', 3),
    };
  }

  console.log('\nTidewake / plain room');
  console.table(costs);
  console.log('Tidewake');
  console.table(quality);
}
