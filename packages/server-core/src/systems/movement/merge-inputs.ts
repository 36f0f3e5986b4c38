import { AXES, buttonsOf, type HeroInput } from '@tidewake/schema/internal';

/** Gives `kept` the presses of inputs that are dropped, so that no tap is lost. */
export function mergeInputs(
  kept: HeroInput,
  dropped: readonly HeroInput[],
  buttons: readonly string[],
): void {
  for (const input of dropped) {
    for (const button of buttons) buttonsOf(kept)[button] ||= buttonsOf(input)[button]!;
    kept.seenMs = Math.max(kept.seenMs, input.seenMs);
  }
}

/** Length is limited by `stepHero`. The library's range form would turn NaN into a full run to the left. */
export function dropNonFinite(input: HeroInput): void {
  for (const axis of AXES) if (!Number.isFinite(input[axis])) input[axis] = 0;
}
