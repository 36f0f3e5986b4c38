import { expect, it } from 'vitest';
import { launchGame, skipTo, waitTicks } from '../../../src/game/local-game.ts';
import { serverSide } from '../../../src/netcode/local-server.ts';
import { visit } from '../../../src/storage/visitor.ts';

const server = await launchGame({ crabs: {} });

it('brings up 24 crabs at each low water, which change nothing while they wait and are gone at high', async () => {
  const visitor = await visit(server.url);
  const { crabs } = serverSide(visitor).realm.state;
  const waiting = () => [...crabs.values()].filter(({ mode }) => mode === 'roaming').length;
  await expect.poll(waiting).toBe(24);
  const first = crabs.toJSON() as object;
  await waitTicks(visitor, 30);
  expect(crabs.toJSON()).toEqual(first);

  skipTo(visitor, 80);
  await expect.poll(() => crabs.size).toBe(0);
  skipTo(visitor, 96);
  await waitTicks(visitor, 15);
  expect(crabs.size, 'the ebb has begun, but the flats are still covered').toBe(0);

  skipTo(visitor, 0);
  await expect.poll(waiting).toBe(24);
  expect([...crabs.keys()].filter((key) => key in first)).toEqual([]);
});
