import { defineFeature } from '@tidewake/schema';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { actionsByCode } from '../../src/bindings/bindings.ts';
import { controlLabel } from '../../src/bindings/labels.ts';
import { defineClient, type ClientPart } from '../../src/game/define-client.ts';
import { shapeOf } from '../../src/hero/shapes/index.ts';
import { prism } from '../../src/shapes/solids.ts';
import { setUpPage } from '../../src/start/page-setup.ts';

let logged: string[];
beforeEach(() => {
  logged = [];
  for (const level of ['warn', 'error'] as const)
    vi.spyOn(console, level).mockImplementation((...said) => logged.push(said.join(' ')));
});
afterEach(() => vi.restoreAllMocks());

const dataWith = (dashSpeed = 1) => ({
  world: { movement: { dashSpeed, jumpHeight: 1 } },
  items: { items: [{}] },
});
const modulesOf = (...parts: ClientPart[]) =>
  Object.fromEntries(parts.map((part) => [`${part.feature.name}/client.ts`, { default: part }]));
const pageOf = (...parts: ClientPart[]) => ({
  actions: setUpPage(modulesOf(...parts)).actionsFor(dataWith()),
});

/** A feature with one action of the same name. */
const animationState = (name: string, spec: object, requires: ClientPart[] = []) =>
  defineClient(defineFeature({ name, requires: requires.map(({ feature }) => feature) }), {
    actions: { [name]: { title: name, keyboard: [], pad: [], ...spec } },
  });

const keymapOf = (...parts: ClientPart[]) => ({
  actions: pageOf(...parts).actions,
  keyboard: {},
  pad: {},
});

describe('two actions with the same default', () => {
  it.each(['aaa', 'zzz'])('leave it to "%s" and not to one that yields, and are both named', (own) => {
    const stock = animationState('stock', { keyboard: ['KeyH', 'KeyJ'], pad: ['Pad14'], yields: true });
    const keymap = keymapOf(stock, animationState(own, { keyboard: ['KeyH'], pad: ['Pad14'] }));
    const byCode = actionsByCode(keymap);
    expect(['KeyH', 'Pad14', 'KeyJ'].map((code) => byCode.get(code))).toEqual([own, own, 'stock']);
    expect(controlLabel('stock', 'keyboard', { keymap, swapSticks: false })).toBe('J');
    const naming = (code: string) => expect.stringMatching(`${code}.*feature "${own}".*feature "stock"`);
    expect(logged).toEqual([naming('KeyH'), naming('Pad14')]);
  });

  it('leave it to a feature that requires the other, and otherwise to the first by name', () => {
    const base = animationState('base', { keyboard: ['KeyH'] });
    expect(
      actionsByCode(keymapOf(base, animationState('more', { keyboard: ['KeyH'] }, [base]))).get('KeyH'),
    ).toBe('more');
    expect(actionsByCode(keymapOf(base, animationState('more', { keyboard: ['KeyH'] }))).get('KeyH')).toBe(
      'base',
    );
  });

  it("leave it to a feature and not the engine, but for the menu's", () => {
    const byCode = actionsByCode(
      keymapOf(animationState('use', { keyboard: ['ArrowUp', 'Escape'], pad: ['Pad9'] })),
    );
    expect(['ArrowUp', 'Escape', 'Pad9'].map((code) => byCode.get(code))).toEqual(['use', 'menu', 'menu']);
    expect(logged).toHaveLength(3);
  });

  it("are not among the engine's own", () => {
    pageOf();
    expect(logged).toEqual([]);
  });
});

it('does not show a default that the player has chosen for another action', () => {
  const keymap = {
    ...keymapOf(animationState('wave', { keyboard: ['KeyH'] })),
    keyboard: { jump: ['KeyH'] },
  };
  expect(controlLabel('wave', 'keyboard', { keymap, swapSticks: false })).toBe('');
});

it('frees the keys of what a game leaves out, for its features to take', () => {
  const modules = modulesOf(animationState('use', { keyboard: ['Escape', 'KeyP'], pad: ['Pad6'] }));
  const actions = setUpPage(modules, { Menu: null, hud: { PlayerList: null } }).actionsFor(dataWith(0));
  expect(['menu', 'company', 'dash', 'jump'].filter((name) => name in actions)).toEqual(['jump']);
  expect(actions.use).toMatchObject({ keyboard: ['Escape', 'KeyP'], pad: ['Pad6'] });
  expect(logged).toEqual([]);
});

it('leaves out a malformed action, and names its feature', () => {
  const { actions } = pageOf(
    animationState('bad', { keyboard: 'KeyH' }),
    animationState('good', { pad: undefined }),
  );
  expect([actions.bad, actions.good?.pad]).toEqual([undefined, []]);
  expect(logged).toEqual([expect.stringMatching(/feature "bad".*action "bad".*keyboard/s)]);
});

it.each([
  ['throws', () => JSON.parse('')],
  ['gives nothing', () => undefined],
  ['has a list in its list', () => ({ head: [prism(4, 'main', [0, 1], [1, 1]).pair()] })],
])('draws nothing for a shape that %s, and names its feature', (_, shape) => {
  const cube = () => ({ head: [prism(4, 'main', [0, 1], [1, 1])] });
  const hats = defineFeature({ name: 'hats', itemParts: ['badHat', 'goodHat'] });
  pageOf(defineClient(hats, { shapes: { badHat: { shape }, goodHat: { shape: cube } } }));
  expect([shapeOf('badHat'), shapeOf('goodHat')]).toEqual([{}, cube()]);
  expect(logged).toEqual([expect.stringContaining('feature "hats"')]);
});
