import { expect, it } from 'vitest';
import { PadAnswer } from '../../../src/input/devices/pad-answer.ts';

/** The answers in each quarter of a second for which the button is down, and in the one after. */
function hold(button: number, frames: number) {
  const answer = new PadAnswer();
  return Array.from({ length: frames + 1 }, (_, frame) =>
    answer.step(
      { pressed: frame === 0 ? [button] : [], down: new Set(frame < frames ? [button] : []) },
      0.25,
    ),
  ).filter((each) => each !== undefined);
}

it('binds A at once', () => expect(hold(0, 1)).toEqual([0]));

it.each([1, 9])('backs out at a press of button %i, and binds it when held for a second', (button) => {
  expect(hold(button, 3)).toEqual(['cancel']);
  expect(hold(button, 5)).toEqual([button]);
});
