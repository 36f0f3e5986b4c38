import { signal } from '@preact/signals';
import { beforeEach, expect, it, vi } from 'vitest';
import { ACTIONS } from '../../src/bindings/actions.ts';
import { rebind, type Keymap } from '../../src/bindings/bindings.ts';
import { InputRouter } from '../../src/input/input-router.ts';

const usualKeymap = (): Keymap => ({
  actions: {
    ...ACTIONS,
    attack: { title: 'Attack', keyboard: ['Mouse0'], pad: ['Pad7', 'Pad2'] },
    chat: { title: 'Chat', keyboard: ['Enter'], pad: [] },
  },
  keyboard: {},
  pad: {},
});
const bindings = signal(usualKeymap());
let router: InputRouter;

beforeEach(() => {
  bindings.value = usualKeymap();
  router = new InputRouter(() => bindings.value);
});

it('counts a tap shorter than a frame, once', () => {
  router.press('Space');
  router.release('Space');
  expect(router.buttons.isDown('jump')).toBe(true);
  router.buttons.endFrame();
  expect(router.buttons.isDown('jump')).toBe(false);
});

it('keeps an action down until the last of its buttons is let go', () => {
  router.press('Mouse0');
  router.press('Pad7');
  router.release('Mouse0');
  router.buttons.endFrame();
  expect(router.buttons.isDown('attack')).toBe(true);
});

it('tells a listener of a press, but not of its repeats or after it has left', () => {
  const listener = vi.fn();
  const off = router.onPress('camera', listener);
  router.press('KeyC');
  router.press('KeyC', { repeat: true });
  off();
  router.press('KeyC');
  expect(listener).toHaveBeenCalledOnce();
});

it('knows the device used last', () => {
  const devices = ['Pad0', 'Touch:jump', 'Mouse0'].map((code) => (router.press(code), router.device.value));
  expect(devices).toEqual(['pad', 'touch', 'keyboard']);
});

it('under a panel lets go of everything, and passes on only the keys that close panels', () => {
  const [bag, camera] = [vi.fn(), vi.fn()];
  router.onPress('inventory', bag);
  router.onPress('camera', camera);
  router.press('KeyW');
  router.hold();
  const used = ['KeyW', 'KeyC', 'KeyI'].map((code) => router.press(code));
  expect(used).toEqual([false, false, true]);
  expect(router.buttons.isDown('forward')).toBe(false);
  expect([bag.mock.calls.length, camera.mock.calls.length]).toEqual([1, 0]);
});

it('stays held until every panel has let go, however often one of them does', () => {
  const [first, second] = [router.hold(), router.hold()];
  first();
  first();
  expect(router.held.value).toBe(true);
  second();
  expect(router.held.value).toBe(false);
});

it('gives an interceptor the press, and the hero nothing', () => {
  const interceptor = vi.fn();
  router.intercept(interceptor);
  router.press('Space');
  expect(interceptor).toHaveBeenCalledExactlyOnceWith('Space');
  expect(router.buttons.isDown('jump')).toBe(false);
});

it('follows a rebind at once, and still releases a key that was down through it', () => {
  router.press('Space');
  bindings.value = rebind(bindings.value, { device: 'keyboard', action: 'dash', index: 0 }, 'Space');
  router.release('Space');
  router.buttons.endFrame();
  router.press('Space');
  expect([router.buttons.isDown('jump'), router.buttons.isDown('dash')]).toEqual([false, true]);
});

it.each(['Tab', 'ShiftLeft', 'Space', 'Enter', 'ArrowDown', 'PageDown'])(
  'leaves %s to a panel, unless that key opened it and it is not the menu',
  (code) => {
    const isTakenAfterOpening = (action: string, opener: string) => {
      bindings.value = rebind(bindings.value, { device: 'keyboard', action, index: 1 }, code);
      router.press(opener);
      const close = router.hold();
      const taken = router.press(code);
      close();
      return taken;
    };
    expect(isTakenAfterOpening('inventory', 'Escape')).toBe(false);
    expect(isTakenAfterOpening('inventory', code)).toBe(true);
    expect(isTakenAfterOpening('menu', code)).toBe(false);
  },
);
