/** A number that a feature adds to the input. It is sent as a 32-bit float, and only when it changes. */
export interface InputNumber {
  /** The least that it can be, from −1,000,000. */
  min: number;
  /** The most that it can be, up to 1,000,000. */
  max: number;
  /** Its value until it is set, in a step with no input, and in place of NaN. 0 unless given. */
  default?: number;
  /** Rounds it to a whole number, as for a choice from a list. */
  whole?: boolean;
}

/** By name. */
export type InputNumbers = Readonly<Record<string, InputNumber>>;

const LARGEST = 1e6;

/**
 * Brings any value within a number's bounds, and to one that the wire carries whole. The page and the server both call
 * it, so they step with the same bits.
 */
export function limitNumber(value: number, { min, max, default: usual = 0, whole }: InputNumber): number {
  const bounded = value >= min ? Math.min(value, max) : value < min ? min : usual;
  // Adding 0 turns −0 into 0, which the wire does not tell apart.
  return (whole ? Math.round(bounded) : Math.fround(bounded)) + 0;
}

export const defaultOf = (number: InputNumber): number => limitNumber(NaN, number);

/** Says what is wrong with a number's declaration, if anything is. */
export function problemOfNumber({ min, max, default: usual = 0, whole }: InputNumber): string | undefined {
  if (!(min >= -LARGEST && min < max && max <= LARGEST))
    return 'a "min" that is less than its "max", both within ±1,000,000';
  if (!(usual >= min && usual <= max)) return `a "default" from ${min} to ${max}`;
  if (whole && ![min, max, usual].every(Number.isInteger)) return 'a whole "min", "max" and "default"';
  return undefined;
}
