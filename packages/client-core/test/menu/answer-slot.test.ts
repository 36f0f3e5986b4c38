import { expect, it } from 'vitest';
import { ACTIONS } from '../../src/bindings/actions.ts';
import type { BindingSlot, Keymap } from '../../src/bindings/bindings.ts';
import { answerSlot } from '../../src/menu/answer-slot.ts';

const DEFAULTS: Keymap = { actions: ACTIONS, keyboard: {}, pad: {} };

it.each<[BindingSlot['device'], BindingSlot['action'], string | undefined, RegExp]>([
  ['pad', 'jump', 'Pad9', /Give Menu another/],
  ['pad', 'menu', 'Delete', /Give Menu another/],
  ['keyboard', 'menu', 'Backspace', /Give Menu another/],
  ['keyboard', 'menu', 'MetaLeft', /belongs to the browser/],
  ['keyboard', 'menu', undefined, /Cancelled/],
  ['keyboard', 'jump', 'Escape', /Cancelled/],
  ['keyboard', 'jump', 'Pad0', /Cancelled/],
])("changes nothing when the %s's %s is answered with %s", (device, action, code, report) => {
  const outcome = answerSlot(DEFAULTS, { device, action, index: 0 }, code);
  expect(outcome).toEqual({ keymap: DEFAULTS, report: expect.stringMatching(report) });
});

it('gives Start away once Menu has another button', () => {
  const { keymap } = answerSlot(DEFAULTS, { device: 'pad', action: 'menu', index: 1 }, 'Pad10');
  expect(answerSlot(keymap, { device: 'pad', action: 'jump', index: 0 }, 'Pad9')).toEqual({
    keymap: { actions: ACTIONS, keyboard: {}, pad: { menu: ['Pad10'], jump: ['Pad9'] } },
    report: 'Start is now Jump, and no longer Menu.',
  });
});
