import { TICK_HZ } from '@tidewake/schema';

/** The number of ticks in a duration, rounded up. 0.8 s is 24, whatever 0.8 × 30 rounds to. */
export const stepsIn = (seconds: number): number => Math.ceil(seconds * TICK_HZ - 1e-9);
