import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ACTIONS } from '../../../src/bindings/actions.ts';
import { TwinSticks } from '../../../src/input/devices/gamepad.ts';
import { InputRouter } from '../../../src/input/input-router.ts';
import { moveFocus } from '../../../src/input/navigation/focus.ts';
import { startPadNavigation } from '../../../src/input/navigation/pad-navigation.ts';
import { emptyReading } from '../../../src/input/reading.ts';
import { everyFrame } from '../../../src/ui/every-frame.ts';

vi.mock('../../../src/input/navigation/focus.ts');
vi.mock('../../../src/ui/every-frame.ts', () => ({ everyFrame: vi.fn(() => () => {}) }));

const [START, D_PAD_UP] = [9, 12];

function hold(axes: number[], down?: number): void {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
  vi.stubGlobal('navigator', { getGamepads: () => [{ index: 0, mapping: 'standard', axes, buttons }] });
}

function expectNoMoveUntilRest(frame: () => void): void {
  for (let count = 0; count < 60; count++) frame();
  expect(moveFocus).not.toHaveBeenCalled();
  hold([0, 0]);
  frame();
  hold([0, 1]);
  frame();
  expect(vi.mocked(moveFocus).mock.calls.map(([, direction]) => direction)).toEqual([{ x: 0, y: 1 }]);
}

beforeEach(() => {
  vi.clearAllMocks();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', {
    hasFocus: () => true,
    querySelectorAll: () => [],
    documentElement: { hasAttribute: () => true },
  });
});
afterEach(() => vi.unstubAllGlobals());

it.each([
  ['the stick of a running hero', 'menu', [1, 0], START],
  ['the d-pad press that opened it', 'company', [0, 0], D_PAD_UP],
])('does not move the focus in a panel for %s', (_, action, axes, button) => {
  hold([0, 0]);
  const router = new InputRouter(() => ({ actions: ACTIONS, keyboard: {}, pad: {} }));
  const sticks = new TwinSticks(router, new AbortController().signal);
  const frame = () => sticks.read(emptyReading(), 1 / 60, false);
  // An earlier panel, in which the pad was at rest.
  const close = router.hold();
  frame();
  close();

  router.onPress(action, () => router.hold());
  hold(axes, button);
  expectNoMoveUntilRest(frame);
});

it('does not move the focus for a stick that is still held as a screen replaces the game', () => {
  hold([1, 0]);
  const stop = startPadNavigation();
  const frame: (seconds: number) => void = vi.mocked(everyFrame).mock.calls[0][0];
  expectNoMoveUntilRest(() => frame(1 / 60));
  stop();
});
