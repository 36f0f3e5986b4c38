import { describe, expect, it } from 'vitest';
import { ACTIONS } from '../../src/bindings/actions.ts';
import { actionsByCode, bindingsOf, codesFor, rebind, type Keymap } from '../../src/bindings/bindings.ts';
import { controlLabel, learnKey } from '../../src/bindings/labels.ts';

const DEFAULTS: Keymap = { actions: ACTIONS, keyboard: {}, pad: {} };
const slot = (action: keyof typeof ACTIONS, index = 0) => ({ device: 'keyboard' as const, action, index });

describe('bindings', () => {
  it('use no code twice by default, and none for zoom, raise and lower', () => {
    const codes = Object.values(ACTIONS).flatMap(({ keyboard, pad }) => [...keyboard, ...pad]);
    expect(new Set(codes).size).toBe(codes.length);
    for (const action of ['zoomIn', 'zoomOut', 'raise', 'lower'] as const) {
      expect(ACTIONS[action]).toMatchObject({ keyboard: [], pad: [] });
    }
  });

  it('take a key from the action that had it', () => {
    const bindings = bindingsOf(rebind(DEFAULTS, slot('jump'), 'KeyW'));
    expect(bindings).toEqual({ keyboard: { jump: ['KeyW'], forward: ['ArrowUp'] }, pad: {} });
  });

  it('can add a second key, clear one, and never list one twice', () => {
    const keysAfter = (index: number, code?: string) =>
      codesFor(rebind(DEFAULTS, slot('jump', index), code), 'keyboard', 'jump');
    expect(keysAfter(1, 'KeyJ')).toEqual(['Space', 'KeyJ']);
    expect(keysAfter(0)).toEqual([]);
    expect(keysAfter(1, 'Space')).toEqual(['Space']);
  });

  it("let a player's stored key beat a default that has since come to use it", () => {
    expect(actionsByCode({ actions: ACTIONS, keyboard: { jump: ['KeyQ'] }, pad: {} }).get('KeyQ')).toBe(
      'jump',
    );
  });
});

describe('labels', () => {
  const plain = { keymap: DEFAULTS, swapSticks: false };

  it('name the control on each device', () => {
    const labels = (['keyboard', 'pad', 'touch'] as const).map((device) =>
      (['move', 'aim', 'jump'] as const).map((what) => controlLabel(what, device, plain)),
    );
    expect(labels).toEqual([
      ['WASD', 'Mouse', 'Space'],
      ['Left stick', 'Right stick', 'A'],
      ['Left thumb', 'Right thumb', 'Jump'],
    ]);
  });

  it("follow the player's own choices", () => {
    const chosen = { keymap: rebind(DEFAULTS, slot('jump'), 'Numpad0'), swapSticks: true };
    expect(controlLabel('jump', 'keyboard', chosen)).toBe('Num 0');
    expect(controlLabel('move', 'pad', chosen)).toBe('Right stick');
    expect(controlLabel('zoomIn', 'keyboard', chosen)).toBe('');
  });

  it('show what is printed on an AZERTY keyboard', () => {
    learnKey('KeyW', 'z');
    learnKey('KeyA', 'q');
    learnKey('Space', ' ');
    expect(controlLabel('move', 'keyboard', plain)).toBe('ZQSD');
    expect(controlLabel('jump', 'keyboard', plain)).toBe('Space');
  });
});
