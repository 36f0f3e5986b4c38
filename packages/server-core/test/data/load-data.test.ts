import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { StartupError } from '../../src/startup-error.ts';
import { HAT, PROJECT, folderWith, optionsFor } from './folder.ts';

const load = (files: Parameters<typeof folderWith>[0], env = {}) =>
  loadData(optionsFor(['--data', folderWith(files)], env));

describe('loadData', () => {
  it('loads the built-in data with no warning', async () => {
    expect((await loadData(optionsFor([]))).warnings).toEqual([]);
  });

  it('keeps the built-in values that a world.json leaves out', async () => {
    const project = {
      ...PROJECT,
      builtInData: folderWith({
        'camera.json': '{}',
        'items.json': '{ "items": [] }',
        'world.json': '{ "view": { "radius": 11 } }',
      }),
    };
    const { world } = (await loadData({ ...optionsFor([]), project })).data;
    const { data } = await loadData({
      ...optionsFor(['--data', folderWith({ 'world.json': '{ "view": { "slack": 3 } }' })]),
      project,
    });
    expect(data.world).toEqual({ ...world, view: { radius: 11, slack: 3 } });
  });

  it('gives private rooms to no other folder, with or without a world.json', async () => {
    const builtInData = folderWith({
      'camera.json': '{}',
      'items.json': '{ "items": [] }',
      'world.json': '{ "privateRooms": true, "island": { "size": 64 } }',
    });
    const worldOf = async (...args: string[]) =>
      (await loadData({ ...optionsFor(args), project: { ...PROJECT, builtInData } })).data.world;
    const world = await worldOf();
    expect(world.privateRooms).toBe(true);
    expect(await worldOf('--data', builtInData)).toEqual(world);
    for (const files of [{}, { 'world.json': '{}' }])
      expect(await worldOf('--data', folderWith(files))).toEqual({ ...world, privateRooms: false });
  });

  it('replaces the built-in items with those of an items.json', async () => {
    const { data } = await load({ 'items.json': JSON.stringify({ items: [HAT] }) });
    expect(data.items.items.map(({ id }) => id)).toEqual(['hat']);
  });

  it('reads a byte-order mark, Windows line ends, comments and trailing commas', async () => {
    const { data } = await load({ 'camera.json': '\uFEFF{\r\n  // calm\r\n  "aimBiasFrac": 0.05,\r\n}\r\n' });
    expect(data.camera).toMatchObject({ aimBiasFrac: 0.05 });
  });

  it('loads an unsafe camera value as written, and warns with its place and range', async () => {
    const { data, warnings } = await load({ 'camera.json': '{\n  "followSmoothTime": 0.9\n}' });
    expect(data.camera).toMatchObject({ followSmoothTime: 0.9 });
    expect(warnings).toEqual([
      expect.stringMatching(/camera\.json:2:3: followSmoothTime .*0\.9.*0\.05 to 0\.25/),
    ]);
  });

  it('lets the environment override the camera, within its modes', async () => {
    const files = { 'camera.json': '{ "mode": "follow", "modes": ["follow", "chase"] }' };
    const { data } = await load(files, {
      TIDEWAKE_CAMERA_MODE: 'chase',
      TIDEWAKE_CAMERA_ALIGN_SLOPE: 'false',
    });
    expect(data.camera).toMatchObject({ mode: 'chase', chase: { alignToSlope: false } });
    await expect(load(files, { TIDEWAKE_CAMERA_MODE: 'rigid' })).rejects.toThrow(
      /TIDEWAKE_CAMERA_MODE.*follow, chase.*"rigid"/,
    );
  });

  it('changes the revision with the rules, and not with the camera or the layout of a file', async () => {
    const revision = async (files: Record<string, string>) => (await load(files)).data.revision;
    const plain = await revision({});
    expect(await revision({ 'camera.json': '{ "aimBiasFrac": 0 }', 'world.json': '{ /* same */ }' })).toBe(
      plain,
    );
    expect(await revision({ 'world.json': '{ "movement": { "runSpeed": 7 } }' })).not.toBe(plain);
    expect(await revision({ 'items.json': JSON.stringify({ items: [HAT] }) })).not.toBe(plain);
  });

  it('warns of a data folder that has no data file', async () => {
    expect((await load({ 'wrold.json': '{}' })).warnings).toEqual([expect.stringContaining('built-in data')]);
  });

  it.each<[string, string, string | Uint8Array, RegExp]>([
    ['a missing comma', 'world.json', '{\n  "island": {}\n  "view": {}\n}', /world\.json:3:3: syntax error/],
    ['an empty file', 'camera.json', '', /camera\.json:1:1: syntax error: invalid end of input/],
    [
      'a misspelt key',
      'world.json',
      '{\n "view": { "radios": 1 } }',
      /world\.json:2:12: view\.radios: is not/,
    ],
    ['NaN', 'world.json', '{ "view": { "slack": NaN } }', /world\.json.*view\.slack: .*NaN/],
    ['a repeated key', 'camera.json', '{ "mode": "chase",\n"mode": "rigid" }', /json:1:3: "mode" .* line 2/],
    [
      'a repeated key after .5',
      'world.json',
      '{ "view": { "slack": .5,\n"slack": +1 } }',
      /json:1:13: "slack" .* line 2/,
    ],
    ['a key repeated in other quotes', 'world.json', "{ a: [{ x: 1,\n'\\x78': 2 }] }", /:1:9: "x" .* line 2/],
    [
      'a misspelt key with no quotes',
      'world.json',
      "{\u00A0view: { 'slack': .5, // it's }\n  radios: 0x1 } }",
      /world\.json:2:3: view\.radios: is not/,
    ],
    ['a list for a file', 'world.json', '[]', /world\.json:1:1: .*expected object/],
    [
      'a wet home',
      'world.json',
      '{ "island": { "water": { "level": 0 }, "home": { "x": 98, "z": 98 } } }',
      /world\.json:1:\d+: .*home/,
    ],
    ['UTF-16', 'world.json', Buffer.from('\uFEFF{}', 'utf16le'), /world\.json is not UTF-8/],
    ['Latin-1', 'camera.json', Buffer.from('{} // é', 'latin1'), /camera\.json is not UTF-8/],
    [
      'two bad settings',
      'camera.json',
      '{ "zoom": 1, "aimBiasFrac": 9 }',
      /(?=.*:1:3: zoom)(?=.*:1:14: aimBias)/s,
    ],
    [
      'a bad item',
      'items.json',
      JSON.stringify({ items: [{ ...HAT, name: '' }] }),
      /items\.json:1:\d+: items\[0\]\.name: item "hat"/,
    ],
  ])('names the file and the cause for %s', async (_case, name, content, message) => {
    const loading = load({ [name]: content });
    await expect(loading).rejects.toThrow(StartupError);
    await expect(loading).rejects.toThrow(message);
  });

  it('refuses a --data that is not a folder', async () => {
    const folder = folderWith({ 'world.json': '{}' });
    const loadFrom = (name: string) => loadData(optionsFor(['--data', join(folder, name)]));
    await expect(loadFrom('absent')).rejects.toThrow(/--data: there is no folder .*absent/);
    await expect(loadFrom('world.json')).rejects.toThrow(/--data: .*world\.json is a file/);
  });
});
