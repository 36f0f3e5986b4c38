import { median } from './median.ts';

export const ROUNDS = Number(process.env.ROUNDS ?? 5);

/** Such as "0.62 (0.58 to 0.71)". */
export function medianAndRange(values: readonly number[], digits: number): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle} (${least} to ${most})`;
}

/** Each round's own ratio. Its two runs were next to each other, so a machine that slows down moves both. */
export const ratiosOf = (ours: readonly number[], theirs: readonly number[]): number[] =>
  ours.map((value, round) => value / theirs[round]!);
