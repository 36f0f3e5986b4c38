import { measureCost } from './cost.ts';
import { measureDrift } from './drift.ts';

export function run(): void {
  measureCost();
  measureDrift();
}
