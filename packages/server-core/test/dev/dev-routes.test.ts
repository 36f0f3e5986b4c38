import { once } from 'node:events';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CameraConfig } from '@tidewake/camera-core';
import type { DevEvent } from '@tidewake/schema/internal';
import express from 'express';
import JSON5 from 'json5';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { LiveData, devRoutes } from '../../src/dev/index.ts';
import { createLog } from '../../src/observe/index.ts';
import { HAT, PROJECT, folderWith, optionsFor } from '../data/folder.ts';
import { listen } from '../http/listen.ts';

vi.mock('../../src/data/load-data.ts', { spy: true });

const CAMERA = '{\n  // Slow, on purpose.\n  "followSmoothTime": 0.2\n}\n';
const CORNERS = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer);
const TRIANGLE = JSON.stringify({
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] }],
  bufferViews: [{ buffer: 0, byteLength: 36 }],
  buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${CORNERS.toString('base64')}` }],
});
const PATIENCE = { timeout: 30_000 };

async function serve(files: Parameters<typeof folderWith>[0] = { 'camera.json': CAMERA }, env = {}) {
  const folder = folderWith(files);
  const options = optionsFor(['--dev', '--data', folder, '--log-level=silent'], env);
  const live = await LiveData.load(options, createLog(options));
  onTestFinished(() => live.stop());
  const events: DevEvent[] = [];
  live.on('event', (event) => events.push(event));
  const { ask, url } = await listen(express().use(devRoutes(options, live)));
  const put = (path: string, value: object, headers = {}) =>
    ask(path, { 'content-type': 'application/json', ...headers }, JSON.stringify(value));

  return {
    url,
    live,
    folder,
    put,
    saveCamera: (changes: object, headers = {}) =>
      put('/camera', { ...(live.current.data.camera as CameraConfig), ...changes }, headers),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    write: (name: string, text: string) => writeFileSync(join(folder, name), text),
    expectLastEvent: () => expect.poll(() => events.at(-1), PATIENCE),
  };
}

describe('saving camera.json', () => {
  it('changes only what differs, and keeps comments and an override out of it', async () => {
    const { saveCamera, read, folder } = await serve(undefined, { TIDEWAKE_CAMERA_MODE: 'chase' });
    expect((await saveCamera({ followSmoothTime: 0.1 })).status).toBe(204);
    expect(read('camera.json')).toBe(CAMERA.replace('0.2', '0.1'));
    expect(readdirSync(folder)).toEqual(['camera.json']);
  });

  it('saves to any file that loads', async () => {
    const { saveCamera, read } = await serve({ 'camera.json': "{ mode: 'follow', followSmoothTime: .2 }" });
    expect((await saveCamera({ followSmoothTime: 0.1 })).status).toBe(204);
    expect(read('camera.json')).toBe("{ mode: 'follow', followSmoothTime: 0.1 }");
  });

  it('adds a key that the file left out', async () => {
    const { saveCamera, live, read, expectLastEvent } = await serve();
    await saveCamera({ chase: { ...(live.current.data.camera as CameraConfig).chase, distance: 7 } });
    await expectLastEvent().toMatchObject({ camera: { followSmoothTime: 0.2, chase: { distance: 7 } } });
    expect(read('camera.json')).toContain('// Slow, on purpose.');
  });

  it('goes into the --data folder, never into the built-in file', async () => {
    const { saveCamera, read } = await serve({});
    await saveCamera({ aimBiasFrac: 0.15 });
    expect(read('camera.json')).toContain('"aimBiasFrac": 0.15');
    expect((await loadData(optionsFor([]))).data.camera).not.toMatchObject({ aimBiasFrac: 0.15 });
  });

  it('points a file that it makes there at its JSON Schema', async () => {
    const { saveCamera, put, read, folder } = await serve({ 'a.gltf': TRIANGLE });
    await saveCamera({ aimBiasFrac: 0.15 });
    await put('/items/stick/model', { file: 'a.gltf', socket: 'rightHand' });
    for (const name of ['camera.json', 'items.json']) {
      const schema = new URL(JSON5.parse(read(name)).$schema, pathToFileURL(join(folder, name)));
      expect(schema).toEqual(pathToFileURL(join(PROJECT.builtInData, name.replace('json', 'schema.json'))));
    }
  });

  it('refuses an impossible value by name, and leaves the file', async () => {
    const { saveCamera, read } = await serve();
    const { status, body } = await saveCamera({ followSmoothTime: 0 });
    expect([status, body]).toEqual([422, expect.stringContaining('followSmoothTime')]);
    expect(read('camera.json')).toBe(CAMERA);
  });

  it('does not overwrite an edit in progress that fails to load', async () => {
    const { saveCamera, read, write } = await serve();
    write('camera.json', '{ "mode": ');
    expect((await saveCamera({ aimBiasFrac: 0 })).status).toBe(422);
    expect(read('camera.json')).toBe('{ "mode": ');
  });

  it.each([
    ['another site', { origin: 'https://other.example' }],
    ['another local port', { origin: 'http://localhost:1' }],
    ['a player on the LAN', { 'x-forwarded-for': '192.168.1.9' }],
    ['a player who claims loopback', { 'x-forwarded-for': '127.0.0.1, 192.168.1.9' }],
    ['a tunnel', { 'x-forwarded-host': 'tunnel.example' }],
    ['a name pointed at loopback', { host: 'other.example', origin: 'http://other.example' }],
  ])('is refused from %s', async (_who, headers) => {
    const { saveCamera, read } = await serve();
    expect((await saveCamera({ aimBiasFrac: 0 }, headers)).status).toBe(403);
    expect(read('camera.json')).toBe(CAMERA);
  });
});

describe("saving an item's model", () => {
  const model = { file: 'hat.gltf', socket: 'head' };
  const files = {
    'items.json': `// Hats.\n${JSON.stringify(
      {
        items: [
          { ...HAT, id: 'cap' },
          { ...HAT, model },
        ],
      },
      null,
      2,
    )}`,
    'hat.gltf': TRIANGLE,
  };

  it('moves that item at once, with no new revision and no loss of comments', async () => {
    const { put, live, read, expectLastEvent } = await serve(files);
    const { revision } = live.current.data;
    expect((await put('/items/hat/model', { ...model, scale: 2 })).status).toBe(204);
    await expectLastEvent().toMatchObject({
      items: { items: [{ id: 'cap' }, { id: 'hat', model: { scale: 2 } }] },
    });
    expect(live.current.data.revision).toBe(revision);
    expect(read('items.json')).toMatch(/^\/\/ Hats\./);
  });

  it.each([
    ['boot', model, 'no item "boot"'],
    ['hat', { ...model, file: 'absent.glb' }, 'absent.glb'],
    ['hat', { ...model, file: '../hat.gltf' }, 'leaves the data folder'],
  ])('refuses %s with %j, and leaves the file', async (id, value, message) => {
    const { put, read } = await serve(files);
    expect(await put(`/items/${id}/model`, value)).toMatchObject({
      status: 422,
      body: expect.stringContaining(message),
    });
    expect(read('items.json')).toBe(files['items.json']);
  });

  it('tells pages when the model file itself is saved', async () => {
    const { write, expectLastEvent } = await serve(files);
    write('hat.gltf', `${TRIANGLE}\n`);
    await expectLastEvent().toEqual({ type: 'model', file: 'hat.gltf' });
  });

  it('tells them too when it is saved in the built-in folder, which --data inherits it from', async () => {
    const builtInData = folderWith(files);
    for (const name of ['camera.json', 'world.json'])
      cpSync(join(PROJECT.builtInData, name), join(builtInData, name));
    const flags = optionsFor(['--dev', '--data', folderWith({}), '--log-level=silent']);
    const live = await LiveData.load({ ...flags, project: { ...PROJECT, builtInData } }, createLog(flags));
    onTestFinished(() => live.stop());
    writeFileSync(join(builtInData, 'hat.gltf'), `${TRIANGLE}\n`);
    expect(await once(live, 'event')).toEqual([{ type: 'model', file: 'hat.gltf' }]);
  });
});

describe('editing the data folder', () => {
  it('keeps the last good camera through a bad save, and says when it is mended', async () => {
    const { live, write, expectLastEvent } = await serve();
    write('camera.json', '{ "followSmoothTime": -1 }');
    await expectLastEvent().toEqual({ type: 'problem', message: expect.stringContaining('camera.json:1:3') });
    expect(live.current.data.camera).toMatchObject({ followSmoothTime: 0.2 });

    write('camera.json', '{ "followSmoothTime": 0.07 }');
    await expectLastEvent().toEqual({ type: 'problem', message: null });
    expect(live.current.data.camera).toMatchObject({ followSmoothTime: 0.07 });
  });

  it('goes on serving the running rules after world.json changes, and asks for a restart', async () => {
    const { live, write } = await serve();
    const { world, revision } = live.current.data;
    const onRulesChanged = vi.fn();
    live.on('rulesChanged', onRulesChanged);
    write('world.json', '{ "movement": { "runSpeed": 9 } }');
    await expect.poll(() => onRulesChanged.mock.calls.length, PATIENCE).toBe(1);
    expect(live.current.data).toMatchObject({ world, revision });
  });

  it('sees a save that lands while the server starts', async () => {
    vi.mocked(loadData).mockImplementationOnce(async (options) => {
      const loaded = await loadData(options);
      writeFileSync(join(loaded.folder, 'camera.json'), '{ "followSmoothTime": 0.07 }');
      return loaded;
    });
    const { expectLastEvent } = await serve();
    await expectLastEvent().toMatchObject({ camera: { followSmoothTime: 0.07 } });
  });

  it('streams the present state to a page, then each change', async () => {
    const { url, write } = await serve();
    const { body } = await fetch(`${url}/events`);
    let received = '';
    for await (const text of body!.pipeThrough(new TextDecoderStream())) {
      if (!received) write('camera.json', '{ "followSmoothTime": 0.07 }');
      received += text;
      if (received.includes('"followSmoothTime":0.07')) break;
    }
    expect(received).toMatch(/^data: {"type":"camera".*"followSmoothTime":0\.2,/);
  });
});
