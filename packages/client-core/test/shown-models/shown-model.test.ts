import { GameEvent } from '@tidewake/schema';
import { worldFile } from '@tidewake/schema/internal';
import { Box3, Scene, type Object3D } from 'three';
import { expect, it, vi } from 'vitest';
import { drawShownModels } from '../../src/shown-models/draw-shown-models.ts';
import { meshesOf } from '../../src/models/meshes.ts';
import { showModel } from '../../src/shown-models/shown-model.ts';
import { serveExamples } from '../models/data-folder.ts';

vi.mock('@tidewake/sim', async (original) => ({ ...(await original()), floorUnder: () => 0 }));

const at = { x: 3, y: 2, z: 1 };

function startGame() {
  const [scene, mapChanged] = [new Scene(), new GameEvent<[string]>()];
  const game = {
    connection: { island: { id: 'island' }, data: { world: worldFile.parse({}) }, onMap: mapChanged.on },
    camera: {
      rig: { view: { kind: 'perspective' }, snapToArtGrid: (point, out) => Object.assign(out, point) },
    },
    stage: {
      scene,
      figures: { add() {} },
      shadows: { addUnderCaster() {} },
      frustumOf: () => ({ intersectsSphere: () => true }),
    },
  };
  const drawing = drawShownModels(game);
  return {
    scene,
    server: serveExamples(),
    show: (file: string, options = {}) => showModel(game, file, { at, ...options }),
    enter: (id: string) => mapChanged.emit((game.connection.island.id = id)),
    step: drawing.update,
    leave: drawing.dispose,
    countMeshes: () => (drawing.update(0), meshesOf(scene).length),
  };
}

function poseOf({ root }: { root: Object3D }): number[] {
  const numbers: number[] = [];
  root.traverse(({ quaternion, position }) => numbers.push(...quaternion, ...position));
  return numbers.map((value) => Math.round(value * 1000) + 0);
}

it('shows nothing while it loads, and then stands at its place with the height that it was given', async () => {
  const game = startGame();
  const pine = game.show('a/pine.glb', { height: 2 });
  expect(game.countMeshes()).toBe(0);
  await pine.ready;
  game.step(0);
  game.scene.updateMatrixWorld(true);
  const box = new Box3().setFromObject(game.scene, true);
  expect(box.max.y - box.min.y).toBeCloseTo(2);
  expect(box.containsPoint({ ...at, y: 3 })).toBe(true);
});

it('shares a file between copies, which each hold or leave the last pose of a clip', async () => {
  const game = startGame();
  const [falls, fell, idles, recovers] = [0, 1, 2, 3].map(() => game.show('b/fox.glb', { clip: 'idle' }));
  fell.play('down', { startSeconds: Infinity });
  await Promise.all([falls, fell, idles, recovers].map(({ ready }) => ready));
  game.step(0);
  const [fallen, standing] = [poseOf(fell), poseOf(idles)];
  falls.play('DOWN');
  recovers.play('down', { next: 'idle' });
  for (let step = 0; step < 20; step++) game.step(0.25);

  expect(game.server.requests.filter((file) => file.endsWith('.glb'))).toEqual(['b/fox.glb']);
  expect(fallen).not.toEqual(standing);
  expect(poseOf(falls)).toEqual(fallen);
  for (const model of [idles, recovers]) expect(poseOf(model)).not.toEqual(fallen);
});

it('ends at a door unless it names its map, and with the game even while it loads', async () => {
  const game = startGame();
  await game.show('c/hat.glb', { map: 'island' }).ready;
  const one = game.countMeshes();
  await game.show('c/hat.glb').ready;
  expect(game.countMeshes()).toBe(2 * one);
  game.enter('cave');
  expect(game.countMeshes()).toBe(0);
  game.enter('island');
  expect(game.countMeshes()).toBe(one);

  const late = game.show('c/wall.glb');
  game.leave();
  await late.ready;
  expect(meshesOf(late.root)).toEqual([]);
  expect(game.countMeshes()).toBe(0);
});

it('hides a node in one copy alone', async () => {
  const game = startGame();
  const whole = game.show('e/fox.glb');
  await whole.ready;
  const name: string = meshesOf(whole.root)[0].name;
  const part = game.show('e/fox.glb', { hide: [name.toUpperCase()] });
  await part.ready;
  expect([whole, part].map(({ root }: { root: Object3D }) => root.getObjectByName(name).visible)).toEqual([
    true,
    false,
  ]);
});

it('names a wrong clip, an undeclared file and a wrong map', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = startGame();
  game.server.intercept = (file) => (file === 'd/chest.glb' ? new Response('', { status: 404 }) : undefined);
  for (const file of ['d/fox.glb', 'd/fox.glb', 'd/hat.glb', 'd/chest.glb'])
    await game.show(file, { clip: 'wave' }).ready;
  expect(error.mock.calls.flat()).toEqual(
    [
      /fox.glb has no clip "wave".*"idle"/,
      /hat.glb has no clip "wave". It has none/,
      /chest.glb.*"models"/,
    ].map((line) => expect.stringMatching(line)),
  );
  expect(() => game.show('d/hat.glb', { map: 'cvae' })).toThrow('"cvae"');
});
