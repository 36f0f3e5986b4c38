import type { BodyModel } from '@tidewake/schema';
import {
  DEFAULT_BODY,
  SOCKETS,
  itemsFile,
  withoutAbsentFeatures,
  type Appearance,
  type SocketName,
} from '@tidewake/schema/internal';
import { Box3, Group, Vector3, type Object3D } from 'three';
import { beforeEach, expect, it, vi } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { IDLE_ACTIVITY, createFigure, type Figure } from '../../src/hero/index.ts';
import '../../src/hero/shapes/costumes.ts';

const fixture = itemsFile.parse(withoutAbsentFeatures(written, []));

/** Stands in for a glTF body or item, whose download the test ends by hand. */
class Loading {
  readonly root = new Group();
  isLoaded = false;
  finish!: () => void;
  fail!: (error: Error) => void;
  readonly ready = new Promise<void>((finish, fail) => Object.assign(this, { finish, fail }));
  readonly setLook = vi.fn();
  readonly animate = vi.fn();
  readonly dispose = vi.fn(() => this.root.removeFromParent());

  constructor(readonly entry: { file: string }) {
    this.root.name = entry.file;
    for (const name of SOCKETS) this.root.add(Object.assign(new Group(), { name }));
    loads.push(this);
  }

  socket(name: SocketName): Object3D {
    return this.root.getObjectByName(name)!;
  }
}

let loads: Loading[] = [];

vi.mock('../../src/models/index.ts', () => ({
  createModelBody: (entry: BodyModel) => new Loading(entry),
  attachItemModel(parent: Object3D, entry: { file: string }) {
    const model = new Loading(entry);
    parent.add(model.root);
    return model;
  },
}));

const items = itemsFile.parse({
  items: [
    ...fixture.items,
    { id: 'sword', name: 'Sword', slots: ['weapon'], model: { file: 'sword.glb', socket: 'rightHand' } },
  ],
  bodies: [{ id: 'knight', name: 'Knight', file: 'knight.glb' }],
});

const builtInHero = (worn: Appearance['worn'] = {}) => ({ body: DEFAULT_BODY, worn });
const knight = (worn: Appearance['worn'] = {}) => ({ body: { ...DEFAULT_BODY, base: 'knight' }, worn });
const meshesOf = ({ root }: Figure) => root.getObjectsByProperty('isMesh', true);

async function loaded(figure: Figure): Promise<Figure> {
  for (const load of loads) load.finish();
  await figure.ready;
  return figure;
}

beforeEach(() => {
  loads = [];
});

it('keeps a model that is still worn, fades it with the hero, and frees it when it comes off', async () => {
  const figure = await loaded(createFigure(builtInHero({ weapon: 'sword' }), items));
  figure.dress(builtInHero({ weapon: 'sword', head: 'bandana' }));
  figure.setOpacity(0.5);
  expect(loads).toHaveLength(1);
  expect(loads[0]!.root.parent).toBe(figure.socket('rightHand'));
  expect(loads[0]!.setLook).toHaveBeenLastCalledWith(0.5, 0);
  figure.dress(builtInHero());
  expect(loads[0]!.dispose).toHaveBeenCalledOnce();
});

it('shows a built-in body until a glTF body has loaded', async () => {
  const figure = createFigure(knight({ shirt: 'linen-shirt' }), items);
  expect(meshesOf(figure)).toHaveLength(1);
  expect(figure.root.getObjectByName('knight.glb')).toBeUndefined();
  await loaded(figure);
  expect(meshesOf(figure)).toEqual([]);
  expect(figure.root.getObjectByName('knight.glb')).toBeDefined();
});

it('shows no built-in body in a game that offers none, while a model loads, if it fails, or for an unknown body', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onlyKnights = { ...items, offeredBodies: ['knight'] };
  const figure = createFigure({ body: { ...DEFAULT_BODY, base: 'removed' }, worn: {} }, onlyKnights);
  expect([meshesOf(figure), loads.map(({ entry }) => entry.file)]).toEqual([[], ['knight.glb']]);
  loads[0]!.fail(new Error('knight.glb is gone'));
  await figure.ready;
  expect(meshesOf(figure)).toEqual([]);
  figure.dress(builtInHero());
  expect(meshesOf(figure)).toHaveLength(1);
  logged.mockRestore();
});

it('puts on a glTF body that arrives after its first download failed', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const figure = createFigure(knight(), items);
  loads[0]!.fail(new Error('offline'));
  await figure.ready;
  figure.animate(IDLE_ACTIVITY, 0.1);
  expect(figure.root.getObjectByName('knight.glb')).toBeUndefined();
  loads[0]!.isLoaded = true;
  figure.animate(IDLE_ACTIVITY, 0.1);
  expect([meshesOf(figure), figure.root.getObjectByName('knight.glb')]).toEqual([[], loads[0]!.root]);
  logged.mockRestore();
});

it('gives a glTF body the latest built-in weapon, gripped at the socket, and no built-in armour', async () => {
  const figure = createFigure(knight({ shield: 'barrel-lid' }), items);
  figure.dress(knight({ weapon: 'stick', chest: 'breastplate' }));
  await loaded(figure);
  expect(meshesOf(figure).map(({ parent }) => parent)).toEqual([figure.socket('rightHand')]);
  figure.root.updateMatrixWorld(true);
  const stick = new Box3().setFromObject(figure.root, true);
  expect(stick.containsPoint(new Vector3())).toBe(true);
  expect(stick.max.y).toBeGreaterThan(0.6);
});

it.each([
  ['changes body', (figure: Figure) => figure.dress(builtInHero())],
  ['leaves', (figure: Figure) => figure.dispose()],
])('drops a body that arrives after its hero %s', async (_, act) => {
  const figure = createFigure(knight(), items);
  const { ready } = figure;
  act(figure);
  loads[0]!.finish();
  await ready;
  expect(figure.root.getObjectByName('knight.glb')).toBeUndefined();
  expect(loads[0]!.dispose).toHaveBeenCalledOnce();
});

it('logs a body that fails to load, and plays on in the built-in one', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const figure = createFigure(knight(), items);
  const error = new Error('knight.glb is gone');
  loads[0]!.fail(error);
  await figure.ready;
  expect(logged).toHaveBeenCalledWith(error);
  expect(meshesOf(figure)).toHaveLength(1);
  logged.mockRestore();
});
