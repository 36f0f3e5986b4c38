import { GameEvent, Refusal } from '@tidewake/schema';
import { FeatureFaults } from '@tidewake/schema/internal';
import { expect, it, vi } from 'vitest';
import { gameForFeature } from '../../src/game/game-for-feature.ts';
import type { EngineGame, Game } from '../../src/game/game.ts';
import { mostUrgent } from '../../src/game/prompts.ts';
import { createRegistries, type Registries } from '../../src/game/registries.ts';

function fail(): never {
  throw new Error('A mistake');
}

/** Stands for a hero, an item or a player. */
const one = {} as never;

/** Everything is handed over with no feature running, as from a timer or a component's effect. */
function carelessFeature() {
  const named: string[] = [];
  const faults = new FeatureFaults((message) => named.push(/"(\w+)"/.exec(message)?.[1] ?? 'the engine'));
  const snapped = new GameEvent();
  const engine = { connection: { faults, onSnap: snapped.on }, ...createRegistries(faults) };
  return { game: gameForFeature(engine as unknown as EngineGame, 'careless'), named, snapped };
}

type List = {
  [Key in keyof Registries]: Registries[Key] extends { add: unknown } ? Key : never;
}[keyof Registries];

const luck = { label: 'Luck', picture: '#' };
const sell = { confirm: { accept: 'Yes', question: fail } };

it.each<[List, unknown, (game: Game) => unknown, unknown]>([
  ['foes', fail, ({ foes }) => foes.all[0]!(), []],
  ['foes', () => [undefined], ({ foes }) => foes.all[0]!(), []],
  ['attackClips', () => 7, ({ attackClips }) => attackClips.all[0]!(one), undefined],
  ['leaveWarnings', () => ({}), ({ leaveWarnings }) => leaveWarnings.all[0]!(), ''],
  ['itemStats', { ...luck, ofItem: fail }, ({ itemStats }) => itemStats.all[0]!.ofItem(one), 0],
  ['itemStats', { ...luck, ofOutfit: () => NaN }, ({ itemStats }) => itemStats.all[0]!.ofOutfit(one), 0],
  ['itemActions', { label: fail }, ({ itemActions }) => itemActions.all[0]!.label(one, one), '?'],
  ['itemActions', sell, (game) => game.itemActions.all[0]!.confirm!.question(one, one), 'Are you sure?'],
  ['playerActions', { run: fail }, ({ playerActions }) => playerActions.all[0]!.run(one), undefined],
  ['menuActions', { label: 'Go', run: fail }, ({ menuActions }) => menuActions.all[0]!.run(), undefined],
  ['prompts', { urgency: 1, applies: fail }, ({ prompts }) => mostUrgent(prompts.all), undefined],
])(
  'names the feature for a bad entry of %s, and gives a harmless result (%#)',
  (list, entry, call, result) => {
    const { game, named } = carelessFeature();
    game[list].add(entry as never);
    expect([call(game), named]).toEqual([result, ['careless']]);
  },
);

it.each([
  ['itemStats', { label: 'Luck' }],
  ['prompts', { applies: () => true }],
  ['menuActions', { label: () => 'Go' }],
  ['itemActions', undefined],
] as const)('leaves out an entry of %s that could not be shown', (list, entry) => {
  const { game, named } = carelessFeature();
  game[list].add(entry as never);
  expect([game[list].all, named]).toEqual([[], ['careless']]);
});

it("makes an item action's throw a rejection, which the panel shows", async () => {
  const { game } = carelessFeature();
  class Sell {
    reason = 'Nobody buys that.';
    label = () => 'Sell';
    run(): never {
      throw new Refusal(this.reason);
    }
  }
  game.itemActions.add(new Sell());
  await expect(game.itemActions.all[0]!.run(one)).rejects.toThrow('Nobody buys that.');
});

it('tells the other listeners after one that throws', () => {
  const { game, named, snapped } = carelessFeature();
  const next = vi.fn();
  game.connection.onSnap(fail);
  snapped.on(next);
  snapped.emit();
  expect([next.mock.calls.length, named]).toEqual([1, ['careless']]);
});

it('names the feature whose entry throws in a list that a feature made', () => {
  const { game, named, snapped } = carelessFeature();
  const lessons = game.createRegistry<{ applies(): boolean }>();
  game.connection.onSnap(() => void lessons.add({ applies: fail }));
  snapped.emit();
  expect([lessons.all[0]!.applies(), named]).toEqual([undefined, ['careless']]);
});

it('gives the foes within 4.5 u of a point, whatever another list does', () => {
  const { game } = carelessFeature();
  const near = { x: 13, z: 3 };
  game.foes.add(fail);
  game.foes.add(() => [near, { x: 14, z: 3 }]);
  expect(game.foesNear({ x: 10, z: 0 })).toEqual([near]);
});
