import {
  AXES,
  buttonsOf,
  defaultOf,
  limitNumber,
  numbersOf,
  type GameData,
  type HeroInput,
  type InputNumbers,
} from '@tidewake/schema/internal';

/**
 * Gives `kept` what the inputs that are dropped held, so that no tap is lost: every press, and of each number the newest
 * value that is not its default.
 * @param inputs oldest first, with `kept` among them
 */
export function mergeInputs(
  kept: HeroInput,
  inputs: readonly HeroInput[],
  { buttons, numbers }: Pick<GameData, 'buttons' | 'numbers'>,
): void {
  for (const input of inputs) {
    for (const button of buttons) buttonsOf(kept)[button] ||= buttonsOf(input)[button]!;
    kept.seenMs = Math.max(kept.seenMs, input.seenMs);
  }
  for (const [name, number] of Object.entries(numbers)) {
    const values = inputs.map((input) => limitNumber(numbersOf(input)[name]!, number));
    numbersOf(kept)[name] = values.findLast((value) => value !== defaultOf(number)) ?? defaultOf(number);
  }
}

/** Length is limited by `stepHero`. The library's range form would turn NaN into a full run to the left. */
export function dropNonFinite(input: HeroInput): void {
  for (const axis of AXES) if (!Number.isFinite(input[axis])) input[axis] = 0;
}

export function limitNumbers(input: HeroInput, numbers: InputNumbers): void {
  const values = numbersOf(input);
  for (const name in numbers) values[name] = limitNumber(values[name]!, numbers[name]!);
}
