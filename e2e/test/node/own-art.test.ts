import { join } from 'node:path';
import { ROOT } from '@tidewake/e2e';
import { visit } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { flatsOf } from '../../../game/features/flats/shared/survey.ts';
import { runServer, startServer } from '../../src/index.ts';
import { compressed, exampleFiles } from '../own-art-files.ts';

it('starts the example with no warning, and serves its models and nothing else', async () => {
  const files = { ...exampleFiles(), 'models/fox.blend': 'the source' };
  const server = await startServer({ files });
  try {
    const { island, data } = await visit(server.url);
    const { world } = data;
    expect(flatsOf(island).length).toBeGreaterThan(1000);
    for (const prop of world.island.props)
      expect(island.heightAt(prop.x, prop.z)).toBeGreaterThan(island.water!.highLevel);
    expect(server.output).not.toMatch(/warn|map them/i);

    const statusOf = async (file: string) => (await fetch(`${server.url}/data/files/${file}`)).status;
    expect(await statusOf('models/sword.bin')).toBe(200);
    expect(await statusOf('Models/Palette.PNG')).toBe(200);
    expect(await statusOf('models/fox.blend')).toBe(404);
  } finally {
    await server.stop();
  }
});

it.each(['draco', 'meshopt'] as const)('does not start on %s data that cannot be decoded', async (method) => {
  const glb = await compressed('mallet.glb', method);
  const headersBytes = 12 + 8 + 8;
  const binaryAt = headersBytes + glb.readUInt32LE(12);
  const json = JSON.parse(glb.toString('utf8', 20, binaryAt - 8));
  const view =
    method === 'draco'
      ? json.bufferViews[json.meshes[0].primitives[0].extensions.KHR_draco_mesh_compression.bufferView]
      : json.bufferViews[json.accessors[0].bufferView].extensions.EXT_meshopt_compression;
  glb.fill(0, binaryAt + view.byteOffset, binaryAt + view.byteOffset + view.byteLength);

  const { code, output } = await runServer({ files: { ...exampleFiles(), 'models/mallet.glb': glb } });
  expect(code).toBe(1);
  expect(output.trim().split('\n')).toEqual([expect.stringMatching(/models\/mallet.glb .* it is damaged/)]);
});

it('does not start on a path that leaves the data folder', async () => {
  const model = { file: '../sword.glb', socket: 'rightHand' };
  const { code, output } = await runServer({
    items: { items: [{ id: 'a', name: 'A', slots: ['weapon'], model }] },
  });
  expect(code).toBe(1);
  expect(output.trim().split('\n')).toEqual([
    expect.stringMatching(/items.json.*"..\/sword.glb" leaves the data folder/),
  ]);
});

it('checks a data folder without serving it, and says what it chose for each body', async () => {
  const check = (...flags: string[]) =>
    runServer({ args: ['check', '--data', join(ROOT, 'examples/own-art'), ...flags] });
  const [text, json] = await Promise.all([check(), check('--json')]);
  expect(text).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Body "fox".*\n +idle +idle\n[^]*can be served/),
  });
  expect(JSON.parse(json.output).bodies.robot).toMatchObject({
    clips: { idle: 'Standby' },
    sockets: { rightHand: 'hand.R' },
  });
  expect(await runServer({ args: ['check'], world: { start: 'attic' } })).toMatchObject({
    code: 1,
    output: expect.stringContaining('no map "attic"'),
  });
});
