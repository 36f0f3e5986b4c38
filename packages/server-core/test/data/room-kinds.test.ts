import { describe, expect, it } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { PROJECT, folderWith, optionsFor } from './folder.ts';

const small = { size: 64 };
const MAPS = { island: small, maps: { crypt: small, vault: small } };

async function kindsOf(own: object, builtIn: object = {}) {
  const builtInData = folderWith({
    'camera.json': '{}',
    'items.json': '{ "items": [] }',
    'world.json': JSON.stringify({ ...MAPS, ...builtIn }),
  });
  const options = optionsFor(['--data', folderWith({ 'world.json': JSON.stringify(own) })]);
  return (await loadData({ ...options, project: { ...PROJECT, builtInData } })).data.world.rooms;
}

describe('"rooms" in world.json', () => {
  it('names each mistake', async () => {
    const rooms = { a: { maps: ['crypt', 'tomb', 'island', 'vault'] }, b: { maps: ['crypt'] } };
    await expect(kindsOf({ start: 'vault', rooms })).rejects.toThrow(
      /no map "tomb"[^]*"island" is the first map[^]*"vault" is the "start" map[^]*already a map of "a"/,
    );
    await expect(kindsOf({ rooms: { a: { maps: ['crypt'], capacity: 0 } } })).rejects.toThrow(
      'rooms.a.capacity',
    );
  });

  it.each([
    [{ rooms: { raid: null } }, {}],
    [{ maps: { crypt: null, vault: null } }, {}],
    [{ start: 'vault' }, { raid: { maps: ['crypt'] } }],
  ])('lets a folder with %j take from a built-in kind', async (own, left) => {
    expect(await kindsOf(own, { rooms: { raid: { maps: ['crypt', 'vault'] } } })).toEqual(left);
  });
});
