import { expect } from 'vitest';
import { writeFiles } from '../../../scripts/new/files.ts';

/** Writes the four files of the tutorial's feature into a project. */
export function followTutorial(game: string, page: string): void {
  const blocks = [...page.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)];
  expect(blocks).toHaveLength(4);
  writeFiles(
    game,
    blocks.map(([, path = '', code = '']) => [path, Buffer.from(code)] as const),
  );
}

/** Plays what the tutorial says of the tower, on the starter's own data. */
export const TOWER_TEST = `
import { groundDistance } from '@tidewake/sim';
import { launchGame, serverSide, until, visit, walkTo } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { coins } from '../../coins/shared.ts';
import { formGroup } from '../../groups/test/grouping.ts';
import { recallRequest } from '../shared.ts';

const { url } = await launchGame({ projectData: true });

it('gives each group its own tower, with no coins, from which a hero can be recalled', async () => {
  const [al, bo, cy] = [await visit(url), await visit(url), await visit(url)];
  await formGroup(al, bo);
  for (const player of [al, bo, cy]) {
    await walkTo(player, [0, -3], [0, -7]);
    await until(() => player.mapId === 'tower');
  }
  await until(() => [al, bo, cy].map(({ roster }) => roster.size).join() === '2,2,1');
  expect(coins.stateOf(serverSide(al).realm.state).lying.size).toBe(0);

  await serverSide(al).player.update(coins, () => ({ collected: 3 }));
  await al.request(recallRequest, {});
  await until(() => al.mapId === 'island' && groundDistance(al.hero.position, al.island.home) < 0.1);
  expect([al.stored(coins).collected, bo.mapId]).toEqual([0, 'tower']);
});
`;
