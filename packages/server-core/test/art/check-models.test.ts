import { readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, symlink, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Document, NodeIO, type GLTF } from '@gltf-transform/core';
import { itemsFile, worldFile } from '@tidewake/schema/internal';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { ModelFolders, checkModels } from '../../src/art/index.ts';
import { StartupError } from '../../src/startup-error.ts';

const example = (name: string) =>
  readFileSync(new URL(`../../../../examples/own-art/models/${name}`, import.meta.url));
const [BUFFER, TEXTURE, ROBOT] = [example('sword.bin'), example('palette.png'), example('robot.glb')];
const WORLD = worldFile.parse({});

type Files = Record<string, string | Uint8Array>;

let parent: string;
let dataDir: string;
beforeEach(async () => {
  parent = await mkdtemp(join(tmpdir(), 'tidewake-art-'));
  await mkdir((dataDir = join(parent, 'data')));
});
afterEach(() => rm(parent, { recursive: true }));

function swordJson(changes: Partial<GLTF.IGLTF> & { buffer?: string; texture?: string } = {}): string {
  const { buffer = 'sword.bin', texture = 'palette.png', ...rest } = changes;
  const json: GLTF.IGLTF = JSON.parse(example('sword.gltf').toString());
  json.buffers![0]!.uri = buffer;
  json.images![0]!.uri = texture;
  return JSON.stringify({ ...json, ...rest });
}

const SWORD: Files = { 'm/sword.gltf': swordJson(), 'm/sword.bin': BUFFER, 'm/palette.png': TEXTURE };
const without = (name: string) => Object.fromEntries(Object.entries(SWORD).filter(([key]) => key !== name));

async function check(files: Files, data: { item?: string; body?: object; prop?: string }) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(dataDir, name)), { recursive: true });
    await writeFile(join(dataDir, name), content);
  }
  const model = { file: data.item, socket: 'rightHand' };
  const items = itemsFile.parse({
    items: data.item ? [{ id: 'sword', name: 'Sword', slots: ['weapon'], model }] : [],
    bodies: data.body ? [{ id: 'robot', name: 'Robot', file: 'robot.glb', ...data.body }] : [],
  });
  const props = data.prop ? [{ file: data.prop, x: 0, z: 0 }] : [];
  const { files: found, ...rest } = await checkModels({
    folders: new ModelFolders(dataDir),
    items,
    world: worldFile.parse({ ...WORLD, island: { ...WORLD.island, props } }),
  });
  return { files: [...found.keys()], ...rest };
}

/** The message of a check that must fail with one line. */
async function refusal(...args: Parameters<typeof check>): Promise<string> {
  const error: unknown = await check(...args).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  const { message } = error as StartupError;
  expect(message).not.toContain('\n');
  return message;
}

describe('a model as people export it', () => {
  const [composed, decomposed] = ['épée'.normalize('NFC'), 'épée'.normalize('NFD')];

  it.each<[string, string, string]>([
    ['a space', 'my texture.png', 'm/my texture.png'],
    ['a percent-encoded space', 'my%20texture.png', 'm/my texture.png'],
    ['a bare percent sign and a hash', '100% #1.png', 'm/100% #1.png'],
    ['composed accents, decomposed on disk', `${composed}.png`, `m/${decomposed}.png`],
    ['decomposed accents, composed on disk', encodeURIComponent(`${decomposed}.png`), `m/${composed}.png`],
    ['backslashes', '..\\textures\\a.png', 'textures/a.png'],
    ['another case', 'Textures/A.PNG', 'm/textures/a.png'],
  ])('may name its texture with %s', async (_, texture, onDisk) => {
    const files = { 'm/sword.gltf': swordJson({ texture }), 'm/sword.bin': BUFFER, [onDisk]: TEXTURE };
    const checked = await check(files, { item: 'm/sword.gltf' });
    expect(checked.files.toSorted()).toEqual(Object.keys(files).toSorted());
  });

  it('may have spaces, accents and capitals in its own name', async () => {
    const file = `Mes Modèles/${decomposed}.GLB`;
    const checked = await check({ [file]: ROBOT }, { prop: `.\\mes modèles\\${composed}.glb` });
    expect(checked.files).toEqual([file]);
  });

  it('may hold its data in URIs, after a byte-order mark', async () => {
    const json = swordJson({
      buffer: `data:application/octet-stream;base64,${BUFFER.toString('base64')}`,
      texture: `data:image/png;base64,${TEXTURE.toString('base64')}`,
    });
    expect((await check({ 'a.gltf': `\uFEFF${json}` }, { item: 'a.gltf' })).files).toEqual(['a.gltf']);
  });

  it('may be a .vrm, even one that requires its own extensions', async () => {
    const body = { file: 'robot.vrm', clips: { idle: 'Standby' } };
    expect((await check({ 'robot.vrm': ROBOT }, { body })).files).toEqual(['robot.vrm']);
    const files = { ...SWORD, 'm/sword.gltf': swordJson({ extensionsRequired: ['VRM', 'VRMC_vrm'] }) };
    expect((await check(files, { item: 'm/sword.gltf' })).files).toContain('m/sword.gltf');
  });

  it('may use an extension that it does not require', async () => {
    const files = { ...SWORD, 'm/sword.gltf': swordJson({ extensionsUsed: ['VENDOR_sparkle'] }) };
    expect((await check(files, { item: 'm/sword.gltf' })).files).toHaveLength(3);
  });

  it('exposes no file that it does not use', async () => {
    const { files } = await check({ ...SWORD, 'm/sword.blend': 'source' }, { item: 'm/sword.gltf' });
    expect(files.toSorted()).toEqual(Object.keys(SWORD).toSorted());
  });
});

describe('an unusable model', () => {
  const sword = (changes: Parameters<typeof swordJson>[0]) => ({
    ...SWORD,
    'm/sword.gltf': swordJson(changes),
  });
  const wide = PNG.sync.write(new PNG({ width: 8193, height: 1 }));

  it.each<[string, Files, RegExp]>([
    ['it is missing', without('m/sword.gltf'), /it is missing.*Its files are "palette.png", "sword.bin"/],
    ['its buffer is missing', without('m/sword.bin'), /its buffer "sword.bin" is missing.*"palette.png"/],
    ['its texture is missing', without('m/palette.png'), /its texture "palette.png" is missing.*"sword.bin"/],
    ['it is empty', { ...SWORD, 'm/sword.gltf': '' }, /it is empty/],
    ['it is half written', { ...SWORD, 'm/sword.gltf': swordJson().slice(0, 200) }, /it is cut off/],
    ['it is other JSON', { ...SWORD, 'm/sword.gltf': '{}' }, /it is not a glTF file/],
    ['it is a renamed FBX', { ...SWORD, 'm/sword.gltf': 'Kaydara FBX\n\0\x1a' }, /not a glTF file/],
    [
      'it is glTF 1',
      { ...SWORD, 'm/sword.gltf': '{"asset":{"version":"1.0"},"buffers":{"a":{}}}' },
      /glTF 2\.0/,
    ],
    ['it is in Git LFS', { ...SWORD, 'm/sword.bin': 'version https://git-lfs.example/spec' }, /git lfs pull/],
    [
      'its buffer is short',
      { ...SWORD, 'm/sword.bin': BUFFER.subarray(0, 99) },
      /"sword.bin" is cut off after 99/,
    ],
    [
      'its texture is short',
      { ...SWORD, 'm/palette.png': TEXTURE.subarray(0, 99) },
      /"palette.png" is cut off/,
    ],
    [
      'its texture is a TGA',
      { ...SWORD, 'm/palette.png': 'TRUEVISION-XFILE.' },
      /"palette.png" is not a PNG/,
    ],
    ['its texture is huge', { ...SWORD, 'm/palette.png': wide }, /8193 by 1 pixels, and the limit is 8192/],
    ['its scene is empty', sword({ scenes: [{ nodes: [] }] }), /no mesh/],
    ['it refers to data that it lacks', sword({ bufferViews: [] }), /it is damaged/],
    ['it needs KTX2', sword({ extensionsRequired: ['KHR_texture_basisu'] }), /KHR_texture_basisu.*PNG/],
  ])('is named with the cause when %s', async (_, files, cause) => {
    const message = await refusal(files, { item: 'm/sword.gltf' });
    expect(message).toContain('m/sword.gltf (item "sword" in items.json)');
    expect(message).toMatch(cause);
  });

  it.each([6, 40, ROBOT.length - 1])(
    'is named as cut off when a .glb ends after %i bytes',
    async (length) => {
      const message = await refusal({ 'a.glb': ROBOT.subarray(0, length) }, { prop: 'a.glb' });
      expect(message).toContain(`a.glb (prop 1 in world.json) cannot be used: it is cut off after ${length}`);
    },
  );

  it('is found out when a texture goes bad after a check that passed', async () => {
    await check(SWORD, { item: 'm/sword.gltf' });
    expect(await refusal({ 'm/palette.png': 'not an image' }, { item: 'm/sword.gltf' })).toContain(
      'not a PNG',
    );
  });

  it('is refused over 128 MB', async () => {
    await writeFile(join(dataDir, 'a.glb'), ROBOT);
    await truncate(join(dataDir, 'a.glb'), 128 * 2 ** 20 + 1);
    expect(await refusal({}, { item: 'a.glb' })).toContain('it is 129 MB, and the limit is 128 MB');
  });

  it('is named once, however many entries use it', async () => {
    expect(await refusal({}, { item: 'a.glb', prop: 'a.glb' })).toContain('it is missing');
  });
});

describe('the data folder', () => {
  beforeEach(() => writeFile(join(parent, 'outside.png'), TEXTURE));

  it.each(['../../outside.png', '..\\..\\outside.png', '%2e%2e%2f%2e%2e/outside.png', 'absolute', 'file'])(
    'cannot be left by the URI %s',
    async (given) => {
      const absolute = join(parent, 'outside.png');
      const texture = { absolute, file: `file://${absolute}` }[given] ?? given;
      const message = await refusal(
        { ...SWORD, 'm/sword.gltf': swordJson({ texture }) },
        { item: 'm/sword.gltf' },
      );
      expect(message).toContain(`its texture "${texture}" is outside the data folder`);
    },
  );

  it('cannot be left by a link', async () => {
    await symlink(parent, join(dataDir, 'up'), 'junction');
    const files = { ...SWORD, 'm/sword.gltf': swordJson({ texture: '../up/outside.png' }) };
    expect(await refusal(files, { item: 'm/sword.gltf' })).toContain(
      'outside the data folder, since up is a link',
    );
  });

  it('may be a link, and hold links to its own folders', async () => {
    await check(SWORD, {});
    await symlink(join(dataDir, 'm'), join(dataDir, 'alias'), 'junction');
    await symlink(dataDir, (dataDir = join(parent, 'linked')), 'junction');
    expect((await check({}, { item: 'alias/sword.gltf' })).files).toContain('alias/sword.bin');
  });
});

describe('a body', () => {
  const files = { 'robot.glb': ROBOT };
  const clips = { idle: 'Standby' };

  it.each<[string, object, RegExp]>([
    [
      'mapped clip',
      { clips: { ...clips, run: 'Sprint' } },
      /no clip "Sprint" \(clips.run\).*"Standby", "Run Cycle"/,
    ],
    ['idle clip', {}, /no clip "idle".*"Standby"/],
    [
      'bone',
      { clips, sockets: { rightHand: 'Paw' } },
      /no bone or node "Paw" \(sockets.rightHand\).*"hand.R"/,
    ],
    ['node to hide', { clips, hide: ['Axe'] }, /no node "Axe" \(hide\).*"Spanner"/],
  ])('is refused for a missing %s, with the names that it has', async (_, body, cause) => {
    const message = await refusal(files, { body });
    expect(message).toContain('robot.glb (body "robot" in items.json)');
    expect(message).toMatch(cause);
  });

  it('starts with unmapped clips, and says which', async () => {
    const { warnings } = await check(files, {
      body: { clips: { ...clips, run: 'run_cycle', hit: 'Glitch' } },
    });
    expect(warnings).toEqual([expect.stringContaining('plays idle for dash, down')]);
  });

  /** A file with no mesh, whose one clip turns these nodes. */
  const clipFile = (...nodes: string[]) => {
    const document = new Document();
    const [buffer, scene, clip] = [
      document.createBuffer(),
      document.createScene(),
      document.createAnimation('mixamo.com'),
    ];
    const input = document.createAccessor('', buffer).setArray(new Float32Array([0]));
    const output = document
      .createAccessor('', buffer)
      .setType('VEC4')
      .setArray(new Float32Array([0, 0, 0, 1]));
    for (const name of nodes) {
      const [node, sampler] = [
        document.createNode(name),
        document.createAnimationSampler().setInput(input).setOutput(output),
      ];
      scene.addChild(node);
      clip
        .addSampler(sampler)
        .addChannel(
          document.createAnimationChannel().setTargetNode(node).setTargetPath('rotation').setSampler(sampler),
        );
    }
    return new NodeIO().writeBinary(document);
  };

  it('takes clips from other files, and says what it chose', async () => {
    const checked = await check(
      { ...files, 'Dying.glb': await clipFile('hand.R') },
      { body: { clips, animations: ['Dying.glb'] } },
    );
    expect(checked.bodies.robot).toMatchObject({
      clips: { idle: 'Standby', run: 'Run Cycle', down: 'Dying' },
      sockets: { rightHand: 'hand.R' },
    });
    expect(checked.files).toContain('Dying.glb');
  });

  it.each([
    ['is missing', undefined, /it is missing/],
    ['has no clips', SWORD['m/sword.gltf'], /it has no clips/],
    ['is for another skeleton', clipFile('Wing', 'Beak'), /another skeleton: it moves "Wing"/],
  ])('is refused in one line for a file of clips that %s', async (_, content, cause) => {
    const given = { ...files, ...SWORD, ...(content && { 'm/clips.glb': await content }) };
    const message = await refusal(given, { body: { clips, animations: ['m/clips.glb'] } });
    expect(message).toContain('m/clips.glb (animations of body "robot" in items.json)');
    expect(message).toMatch(cause);
  });

  it('warns that a built-in weapon cannot show on a body with no arms', async () => {
    await check(SWORD, {});
    const items = itemsFile.parse({
      items: [
        { id: 'stick', name: 'Stick', slots: ['weapon'], parts: ['stick'], colours: { main: '#000000' } },
      ],
      bodies: [{ id: 'blob', name: 'Blob', file: 'm/sword.gltf' }],
    });
    const { warnings } = await checkModels({ folders: new ModelFolders(dataDir), items, world: WORLD });
    expect(warnings.at(-1)).toContain('shows no gear on rightHand');
  });

  it('starts with no rig at all, and says what will not show', async () => {
    const { warnings } = await check(SWORD, { item: 'm/sword.gltf', body: { file: 'm/sword.gltf' } });
    expect(warnings).toEqual([
      expect.stringContaining('no clips'),
      expect.stringContaining('no gear on rightHand'),
    ]);
  });
});
