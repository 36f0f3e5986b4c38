import { expect, it } from 'vitest';
import { mergeInputs } from '../../src/systems/movement/merge-inputs.ts';

const contract = { buttons: ['jump'], numbers: { slot: { min: 0, max: 9, whole: true } } };

it.each([
  [[3, 5, 0], 5],
  [[3, 0, 7], 7],
  [[3, NaN, 0], 3],
  [[0, 0, 0], 0],
])('keeps every press, and of the numbers %j the newest that is not the default', (slots, merged) => {
  for (const keptIndex of [0, 2]) {
    const inputs = slots.map((slot, index) => ({ slot, jump: index === 1, seenMs: index }));
    mergeInputs(inputs[keptIndex], inputs, contract);
    expect(inputs[keptIndex]).toEqual({ slot: merged, jump: true, seenMs: 2 });
  }
});
