import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { savePlacements } from '../../src/dev/save-placements.ts';
import { folderWith, optionsFor } from '../data/folder.ts';

const lamp = (x: number, keys = {}) => ({ type: 'lamp', at: [x, 9, 0], ...keys });
const edit = (index: number, values: object | null) => ({ list: 'markers', index, values });

function worldWith(markers?: object[]) {
  const world = { featureKeys: ['markers.absent'], island: { size: 64, markers } };
  const folder = folderWith({ 'world.json': JSON.stringify(world) });
  const options = optionsFor(['--dev', '--data', folder]);
  return {
    load: () => loadData(options),
    save: (edits: object[], revision?: string) => savePlacements(options, 'island', edits, revision),
    markers: () => JSON.parse(readFileSync(join(folder, 'world.json'), 'utf8')).island.markers,
  };
}

describe('saving the level view', () => {
  it('edits, deletes and adds at once, past the markers of a feature that is absent', async () => {
    const absent = { type: 'absent', at: [0, 0, 0] };
    const { save, markers } = worldWith([absent, lamp(0), lamp(1, { name: 'a' }), lamp(2)]);
    await save([edit(3, lamp(3)), edit(0, null), edit(2, null), edit(1, { name: null, range: 2 })]);
    expect(markers()).toEqual([absent, lamp(1, { range: 2 }), lamp(3)]);
  });

  it('deletes nothing more when the same save comes twice', async () => {
    const { save, load, markers } = worldWith([lamp(0), lamp(1)]);
    const { revision } = (await load()).data;
    await save([edit(0, null)], revision);
    await expect(save([edit(0, null)], revision)).rejects.toThrow('have changed');
    expect(markers()).toEqual([lamp(1)]);
  });

  it('leaves home where it was when a first spawn is added, until that is made home', async () => {
    const { save, load } = worldWith();
    const home = async () => (await load()).maps[0]!.home;
    const before = await home();
    await save([edit(0, { type: 'spawn', at: [before.x + 5, -50, before.z] })]);
    expect(await home()).toEqual(before);
    await save([edit(0, { home: true })]);
    expect((await home()).x).toBe(before.x + 5);
  });
});
