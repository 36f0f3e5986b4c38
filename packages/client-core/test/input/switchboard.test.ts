import { signal } from '@preact/signals';
import { beforeEach, expect, it, vi } from 'vitest';
import { ACTIONS } from '../../src/bindings/actions.ts';
import { rebind, type Keymap } from '../../src/bindings/bindings.ts';
import { Switchboard } from '../../src/input/switchboard.ts';

const bindings = signal<Keymap>({
  actions: {
    ...ACTIONS,
    attack: { title: 'Attack', keyboard: ['Mouse0'], pad: ['Pad7', 'Pad2'] },
    chat: { title: 'Chat', keyboard: ['Enter'], pad: [] },
  },
  keyboard: {},
  pad: {},
});
let board: Switchboard;

beforeEach(() => {
  bindings.value = {
    actions: {
      ...ACTIONS,
      attack: { title: 'Attack', keyboard: ['Mouse0'], pad: ['Pad7', 'Pad2'] },
      chat: { title: 'Chat', keyboard: ['Enter'], pad: [] },
    },
    keyboard: {},
    pad: {},
  };
  board = new Switchboard(() => bindings.value);
});

it('counts a tap shorter than a frame, once', () => {
  board.press('Space');
  board.release('Space');
  expect(board.buttons.isDown('jump')).toBe(true);
  board.buttons.endFrame();
  expect(board.buttons.isDown('jump')).toBe(false);
});

it('keeps an action down until the last of its buttons is let go', () => {
  board.press('Mouse0');
  board.press('Pad7');
  board.release('Mouse0');
  board.buttons.endFrame();
  expect(board.buttons.isDown('attack')).toBe(true);
});

it('tells a listener of a press, but not of its repeats or after it has left', () => {
  const listener = vi.fn();
  const off = board.onPress('camera', listener);
  board.press('KeyC');
  board.press('KeyC', { repeat: true });
  off();
  board.press('KeyC');
  expect(listener).toHaveBeenCalledOnce();
});

it('knows the device used last', () => {
  const devices = ['Pad0', 'Touch:jump', 'Mouse0'].map((code) => (board.press(code), board.device.value));
  expect(devices).toEqual(['pad', 'touch', 'keyboard']);
});

it('under a panel lets go of everything, and passes on only the keys that close panels', () => {
  const [bag, camera] = [vi.fn(), vi.fn()];
  board.onPress('inventory', bag);
  board.onPress('camera', camera);
  board.press('KeyW');
  board.hold();
  const used = ['KeyW', 'KeyC', 'KeyI'].map((code) => board.press(code));
  expect(used).toEqual([false, false, true]);
  expect(board.buttons.isDown('forward')).toBe(false);
  expect([bag.mock.calls.length, camera.mock.calls.length]).toEqual([1, 0]);
});

it('stays held until every panel has let go, however often one of them does', () => {
  const [first, second] = [board.hold(), board.hold()];
  first();
  first();
  expect(board.held.value).toBe(true);
  second();
  expect(board.held.value).toBe(false);
});

it('gives an interceptor the press, and the hero nothing', () => {
  const interceptor = vi.fn();
  board.intercept(interceptor);
  board.press('Space');
  expect(interceptor).toHaveBeenCalledExactlyOnceWith('Space');
  expect(board.buttons.isDown('jump')).toBe(false);
});

it('follows a rebind at once, and still releases a key that was down through it', () => {
  board.press('Space');
  bindings.value = rebind(bindings.value, { device: 'keyboard', action: 'dash', index: 0 }, 'Space');
  board.release('Space');
  board.buttons.endFrame();
  board.press('Space');
  expect([board.buttons.isDown('jump'), board.buttons.isDown('dash')]).toEqual([false, true]);
});

it.each(['Tab', 'ShiftLeft', 'Space', 'Enter', 'ArrowDown', 'PageDown'])(
  'leaves %s to a panel, unless that key opened it and it is not the menu',
  (code) => {
    const isTakenAfterOpening = (action: string, opener: string) => {
      bindings.value = rebind(bindings.value, { device: 'keyboard', action, index: 1 }, code);
      board.press(opener);
      const close = board.hold();
      const taken = board.press(code);
      close();
      return taken;
    };
    expect(isTakenAfterOpening('inventory', 'Escape')).toBe(false);
    expect(isTakenAfterOpening('inventory', code)).toBe(true);
    expect(isTakenAfterOpening('menu', code)).toBe(false);
  },
);
