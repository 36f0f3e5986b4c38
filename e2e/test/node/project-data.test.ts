import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markersOf } from '@tidewake/schema/internal';
import { TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import { ROOT } from '@tidewake/tools/internal/testing';
import { visit } from '@tidewake/tools/testing';
import JSON5 from 'json5';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cave } from '../../../game/features/cave/shared.ts';
import { chat } from '../../../game/features/chat/shared.ts';
import { tide } from '../../../game/features/tide/shared.ts';
import { serveGame, type GameSetup } from '../../../packages/tools/src/testing/serve-game.ts';

async function play(setup: GameSetup) {
  const { url, stop } = await serveGame(setup);
  onTestFinished(stop);
  return visit(url);
}

describe('a game that a test launches', () => {
  it('has the maps, levels and items of the project, with `world` laid over them', async () => {
    const world = { start: 'cave', tide: { lowSeconds: 77 } };
    const player = await play({ projectData: true, features: [cave, tide], world });
    const file = readFileSync(join(ROOT, 'assets/data/items.json'), 'utf8');
    const { items }: { items: { id: string }[] } = JSON5.parse(file);

    expect(player.mapId).toBe('cave');
    expect(markersOf(player.island, 'door')).not.toEqual([]);
    expect([...player.items.keys()]).toEqual(items.map(({ id }) => id));
    expect(player.data.world).toMatchObject({
      tide: { lowSeconds: 77 },
      maps: { cave: { light: { sun: 0 } } },
    });
    expect(player.data.world).not.toHaveProperty('crabs');
  });

  it('needs no feature for a first map that is a level, and takes files in folders', async () => {
    const files = { ...(await twoMapFiles()), 'notes/read-me.txt': 'Unused' };
    const world = { ...TWO_MAPS, maps: { ...TWO_MAPS.maps, cave: null } };
    const player = await play({ projectData: true, features: [], world, files });
    expect(Object.keys(player.data.world.maps)).toEqual(Object.keys(TWO_MAPS.maps));
  });

  it.each<[string, object, RegExp]>([
    ['an unknown option', { data: 'assets/data' }, /no option "data".*projectData/],
    ['a path for a flag', { projectData: 'assets/dta' }, /must be true or false/],
    ['a path for a world', { world: 'levels/cave.glb' }, /must be an object.*projectData: true/],
    ['a name for a feature', { features: ['chat'] }, /must be the feature that/],
    ['a second data folder', { args: ['--data', 'assets/data'] }, /cannot be --data/],
    ['a second world', { files: { 'world.json': '{}' } }, /cannot hold world\.json/],
    [
      'a level of the project, without its data',
      { features: [], world: { island: { level: { file: 'levels/cave.glb' } } } },
      /^launchGame: world\.json: .*levels\/cave\.glb.*\n.*projectData: true/,
    ],
    [
      'a level that the project lacks',
      { projectData: true, world: { island: { level: { file: 'levels/cove.glb' } } } },
      /^launchGame: world\.json: .*levels\/cove\.glb/,
    ],
    [
      'ground with no feature to make it',
      { projectData: true, features: [chat] },
      /from "island" and "tide"/,
    ],
  ])('is refused for %s', (_, setup, message) => expect(serveGame(setup)).rejects.toThrow(message));
});
