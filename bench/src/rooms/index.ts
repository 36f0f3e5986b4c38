import { measureOpenings } from './openings.ts';
import { measureTravel } from './travel.ts';

const SCENES: Record<string, () => Promise<void>> = { openings: measureOpenings, travel: measureTravel };

export const choices = Object.keys(SCENES);

export async function run(scenes: readonly string[]): Promise<void> {
  for (const scene of scenes) await SCENES[scene]!();
}
