import { measureCost } from './cost.ts';
import { measureDrift } from './drift.ts';

const SCENES: Record<string, () => unknown> = {
  cost: measureCost,
  drift: measureDrift,
  // Loaded last, so that the server's code is not in the heap while garbage is counted.
  tight: async () => (await import('./tight-places.ts')).measureTightPlaces(),
};

export const choices = Object.keys(SCENES);

export async function run(scenes: readonly string[]): Promise<void> {
  for (const scene of scenes) await SCENES[scene]!();
}
