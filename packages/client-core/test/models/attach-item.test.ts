import type { Item } from '@tidewake/schema';
import { itemModel } from '@tidewake/schema/internal';
import { Box3, Group, Vector3, type MeshStandardMaterial, type Object3D } from 'three';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createItemModel } from '../../src/hero/index.ts';
import { attachItemModel, forgetFile, loadModel, refitItemModel } from '../../src/models/index.ts';
import { meshesOf } from '../../src/models/meshes.ts';
import { serveExamples } from './data-folder.ts';

/** From the bottom of the pommel to the tip, as the example's script makes it. */
const SWORD = { bottom: -0.19, top: 0.96 };

let server: ReturnType<typeof serveExamples>;
beforeEach(() => void (server = serveExamples()));

function attach(file: string, numbers: object = {}) {
  const socket = new Group();
  const model = itemModel.parse({ file, socket: 'rightHand', ...numbers });
  return { socket, model, attached: attachItemModel(socket, model) };
}

async function wear(file: string, numbers?: object) {
  const worn = attach(file, numbers);
  await worn.attached.ready;
  return worn;
}

/** Serves `file` as the example's sword, with some of its JSON replaced. */
function serveSwordAs(file: string, changes: object) {
  server.intercept = (wanted) =>
    wanted === file
      ? server
          .example('sword.gltf')
          .then(async (sword) => Response.json({ ...(await sword.json()), ...changes }))
      : undefined;
}

const boxOf = (node: Object3D) => new Box3().setFromObject(node, true);
const materialOf = (node: Object3D) => meshesOf(node)[0]!.material as MeshStandardMaterial;

describe('an item model', () => {
  it('is scaled, turned about X and then Y, and then moved', async () => {
    const { socket } = await wear('placed/sword.gltf', {
      scale: 2,
      rotation: [90, 90, 0],
      offset: [1, 0, 0],
    });
    expect(boxOf(socket).max.x).toBeCloseTo(1 + 2 * SWORD.top);
  });

  it('keeps its size if it suits the socket, and is shrunk to 1.25 u if it is in centimetres', async () => {
    expect(boxOf((await wear('metres/sword.gltf')).socket).max.y).toBeCloseTo(SWORD.top);
    serveSwordAs('cm/sword.gltf', { nodes: [{ mesh: 0, scale: [100, 100, 100] }] });
    expect(boxOf((await wear('cm/sword.gltf')).socket).getSize(new Vector3()).y).toBeCloseTo(1.25);
  });

  it('moves on everyone who wears it when it is refitted', async () => {
    const { socket, model } = await wear('refit/sword.gltf');
    const other = new Group();
    await attachItemModel(other, model).ready;
    refitItemModel(model, { offset: [0, 0.5, 0] });
    for (const each of [socket, other]) expect(boxOf(each).min.y).toBeCloseTo(SWORD.bottom + 0.5);
  });

  it('flashes on one hero alone, and shares its material again afterward', async () => {
    const [hit, other] = [await wear('flash/sword.gltf'), await wear('flash/sword.gltf')];
    hit.attached.setLook(1, 0.5);
    expect(materialOf(hit.socket)).not.toBe(materialOf(other.socket));
    hit.attached.setLook(1, 0);
    expect(materialOf(hit.socket)).toBe(materialOf(other.socket));
  });

  it('never appears if it is taken off while it loads', async () => {
    const { socket, attached } = attach('early/sword.gltf');
    attached.dispose();
    await attached.ready;
    expect(socket.children).toEqual([]);
  });

  it('brings no lamp that shines', async () => {
    serveSwordAs('lamp/sword.gltf', {
      extensionsUsed: ['KHR_lights_punctual'],
      extensions: { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 683 }] } },
      nodes: [{ mesh: 0, extensions: { KHR_lights_punctual: { light: 0 } } }],
    });
    const { socket } = await wear('lamp/sword.gltf');
    expect(socket.getObjectByProperty('isLight', true)?.layers.mask).toBe(0);
  });
});

describe('loading', () => {
  it('fetches each file once, and a texture that two models use is one image', async () => {
    serveSwordAs('once/axe.gltf', { images: [{ uri: '..\\once\\%70alette.png' }] });
    const [sword, , axe] = await Promise.all(
      ['once/sword.gltf', './once/sword.gltf', 'once/axe.gltf'].map((file) => wear(file)),
    );
    const files = ['axe.gltf', 'palette.png', 'sword.bin', 'sword.gltf'].map((name) => `once/${name}`);
    expect(server.requests.toSorted()).toEqual(files);
    expect(materialOf(axe!.socket).map!.source).toBe(materialOf(sword!.socket).map!.source);
  });

  it('fails by name when a texture is gone, and tries afresh when asked again', async () => {
    server.intercept = (file) =>
      file.endsWith('.png') ? Promise.resolve(new Response('', { status: 404 })) : undefined;
    await expect(loadModel('gone/sword.gltf')).rejects.toThrow(/gone\/palette.png.*404/);
    server.intercept = () => undefined;
    expect(materialOf((await loadModel('gone/sword.gltf')).scene).map).not.toBeNull();
  });

  it('outlasts a dropped connection', async () => {
    server.intercept = () =>
      server.requests.length === 1 ? Promise.reject(new TypeError('offline')) : undefined;
    expect(meshesOf((await wear('dropped/shield.glb')).socket)).toHaveLength(1);
  });

  it('shows up after a long time offline, and one that was taken off is not asked for again', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    server.intercept = () => Promise.reject(new TypeError('offline'));
    const [kept, dropped] = [attach('offline/shield.glb'), attach('offline/sword.gltf')];
    const failures = [kept, dropped].map(({ attached }) => attached.ready.then(() => '', String));
    await vi.advanceTimersByTimeAsync(9000);
    expect(await Promise.all(failures)).toEqual(Array(2).fill(expect.stringContaining('did not download')));

    dropped.attached.dispose();
    server.intercept = () => undefined;
    server.requests.length = 0;
    await vi.advanceTimersByTimeAsync(10_000);
    await vi.waitFor(() => expect(meshesOf(kept.socket)).toHaveLength(1), 10_000);
    expect(server.requests).toEqual(['offline/shield.glb']);
  });

  it('has an item by itself ready only once it shows, centred, after a long time offline', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => void vi.useRealTimers());
    onTestFinished(() => logged.mockRestore());
    server.intercept = () => Promise.reject(new TypeError('offline'));
    const model = itemModel.parse({ file: 'ground/sword.gltf', socket: 'rightHand' });
    const { root, ready } = createItemModel({ model, slots: ['weapon'] } as Item);
    const meshesWhenReady = ready.then(() => meshesOf(root).length);
    await vi.advanceTimersByTimeAsync(9000);
    expect(logged).toHaveBeenCalledOnce();

    server.intercept = () => undefined;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await meshesWhenReady).toBe(1);
    expect(boxOf(root).getCenter(new Vector3()).length()).toBeCloseTo(0);
  });

  it('swaps in a saved model, fetches only what was saved, and frees the old one', async () => {
    const { socket } = await wear('saved/sword.gltf', { scale: 1 });
    const freed = vi.fn();
    meshesOf(socket)[0]!.geometry.addEventListener('dispose', freed);
    serveSwordAs('saved/sword.gltf', { nodes: [{ mesh: 0, scale: [1, 3, 1] }] });
    server.requests.length = 0;
    forgetFile('Saved/Sword.gltf');
    await vi.waitFor(() => expect(freed).toHaveBeenCalled(), 10_000);
    expect(boxOf(socket).max.y).toBeCloseTo(3 * SWORD.top);
    expect(meshesOf(socket)).toHaveLength(1);
    expect(server.requests).toEqual(['saved/sword.gltf']);
  });
});
