import { BUTTONS, type HeroInput } from '@tidewake/schema';

/** Cuts inputs down to this many steps. The last takes on the presses of those after it, so that no tap is lost. */
export function mergeInputs(inputs: HeroInput[], steps: number): HeroInput[] {
  while (inputs.length > steps) {
    const dropped = inputs.pop()!;
    const last = inputs.at(-1)!;
    for (const button of BUTTONS) last[button] ||= dropped[button];
    last.seenMs = dropped.seenMs;
  }
  return inputs;
}
