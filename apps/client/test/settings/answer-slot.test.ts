import { expect, it } from 'vitest';
import type { Bindings, BindingSlot } from '../../src/input/bindings.ts';
import { answerSlot } from '../../src/settings/answer-slot.ts';

const DEFAULTS: Bindings = { keyboard: {}, pad: {} };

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
  expect(outcome).toEqual({ bindings: DEFAULTS, report: expect.stringMatching(report) });
});

it('gives Start away once Menu has another button', () => {
  const { bindings } = answerSlot(DEFAULTS, { device: 'pad', action: 'menu', index: 1 }, 'Pad10');
  expect(answerSlot(bindings, { device: 'pad', action: 'jump', index: 0 }, 'Pad9')).toEqual({
    bindings: { keyboard: {}, pad: { menu: ['Pad10'], jump: ['Pad9'] } },
    report: 'Start is now Jump, and no longer Menu.',
  });
});
