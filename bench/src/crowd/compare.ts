import { median } from '../median.ts';
import { ROUNDS, medianAndRange, ratiosOf } from '../rounds.ts';
import type { Contender } from './contender.ts';
import { measure, type Measurement } from './measure.ts';

export type Runs = Record<'ours' | 'theirs', Measurement[]>;
export const each = (runs: Measurement[], figure: keyof Measurement): number[] =>
  runs.map((one) => one[figure]);

/** Who goes first changes from round to round. */
export async function alternate(
  title: string,
  start: Record<keyof Runs, () => Promise<Contender>>,
): Promise<Runs> {
  const runs: Runs = { ours: [], theirs: [] };
  for (let round = 1; round <= ROUNDS; round++) {
    const order = round % 2 ? (['theirs', 'ours'] as const) : (['ours', 'theirs'] as const);
    for (const side of order) runs[side].push(await measure(await start[side]()));
    const cpu = [runs.ours, runs.theirs].map((side) => side.at(-1)!.cpuMsPerSecond.toFixed(0));
    const { pathErrorMost, longestPauseMs } = runs.ours.at(-1)!;
    const path = `at most ${pathErrorMost.toFixed(3)} u off path, bots paused for ${longestPauseMs.toFixed(0)} ms`;
    console.log(`${title}, round ${round} of ${ROUNDS}: ${cpu.join(' / ')} ms/s`, pathErrorMost ? path : '');
  }
  return runs;
}

export function costsOf(runs: Runs): object {
  const beside = (figure: keyof Measurement, digits: number, ratioDigits = 2): string => {
    const [ours, theirs] = [each(runs.ours, figure), each(runs.theirs, figure)];
    const ratio = medianAndRange(ratiosOf(ours, theirs), ratioDigits);
    return `${median(ours).toFixed(digits)} / ${median(theirs).toFixed(digits)} = ${ratio}`;
  };
  return {
    'kB/s to each client': beside('kilobytesPerSecond', 1, 3),
    'CPU ms/s': beside('cpuMsPerSecond', 0),
    'memory MB': beside('megabytes', 0),
    'packets/s a client': beside('packetsPerSecond', 1),
  };
}
