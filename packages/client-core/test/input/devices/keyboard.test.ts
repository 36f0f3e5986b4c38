import { afterEach, expect, it, vi } from 'vitest';
import { ACTIONS } from '../../../src/bindings/actions.ts';
import { listenToKeyboard } from '../../../src/input/devices/keyboard.ts';
import { InputRouter } from '../../../src/input/input-router.ts';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['lets go of Dash when Windows reports only the last of two Shift keys', false],
  ['holds Dash while the other Shift key is still down', true],
])('%s', (_, isOtherDown) => {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('Element', vi.fn());
  const router = new InputRouter(() => ({ actions: ACTIONS, keyboard: {}, pad: {} }));
  listenToKeyboard(router, () => {}, new AbortController().signal);
  const send = (type: string, code: string, shiftKey: boolean) =>
    page.dispatchEvent(Object.assign(new Event(type), { key: 'Shift', code, shiftKey }));

  send('keydown', 'ShiftLeft', true);
  send('keydown', 'ShiftRight', true);
  send('keyup', 'ShiftRight', isOtherDown);
  router.buttons.endFrame();
  expect(router.buttons.isDown('dash')).toBe(isOtherDown);
});
