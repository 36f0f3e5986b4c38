import { readPose } from '@tidewake/schema/internal';
import { countItems } from '@tidewake/sim';
import { runSql } from '@tidewake/tools/internal/testing';
import { displace, launchGame, until, visit, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { salvage } from '../shared.ts';
import { NOTHING_WASHED_UP, lying } from './carrying.ts';

const twig = {
  id: 'twig',
  name: 'Twig',
  slots: [],
  stack: 20,
  parts: ['stick'],
  colours: { main: '#ffffff' },
};
const server = await launchGame({
  features: [salvage],
  world: NOTHING_WASHED_UP,
  files: { 'items.json': JSON.stringify({ items: [twig] }) },
});

it('gives an item that stacks to one of two heroes, and keeps no row for it', async () => {
  const pair = [await visit(server.url), await visit(server.url)];
  await pair[0].command('drop twig');
  const [[key, pickup]] = lying(pair[0]);
  for (const hero of pair) displace(hero, readPose(pickup, { x: 0, z: 0, yaw: 0, lift: 0 }));
  await until(() => !lying(pair[0]).has(key));
  await waitTicks(pair[0], 4);
  expect(pair.map(({ bag }) => countItems(bag, 'twig')).toSorted((a, b) => a - b)).toEqual([0, 1]);
  expect(runSql(server.database, 'select uid from item_grants')).toEqual([]);
});
