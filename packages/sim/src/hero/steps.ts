import { TICK_HZ } from '@tidewake/schema';

/** The whole steps that a duration needs. The allowance keeps 0.8 s at 24 steps, whatever 0.8 × 30 rounds to. */
export const stepsIn = (seconds: number): number => Math.ceil(seconds * TICK_HZ - 1e-9);
