import { launchGame, serverSide, visit, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { creatures } from '../../creatures/shared.ts';
import { skipTo } from '../../flats/test/on-the-flats.ts';
import { crabs } from '../shared.ts';

// Every crab is in view, and so awake.
const server = await launchGame({ features: [crabs], world: { view: { radius: 400 } } });

it('brings up 24 crabs at each low water, which change nothing while they wait and are gone at high', async () => {
  const visitor = await visit(server.url);
  const { live } = creatures.stateOf(serverSide(visitor).realm.state);
  const waiting = () => [...live.values()].filter(({ mode }) => mode === 'roaming').length;
  await expect.poll(waiting).toBe(24);
  const first = live.toJSON() as object;
  await waitTicks(visitor, 30);
  expect(live.toJSON()).toEqual(first);

  skipTo(visitor, 80);
  await expect.poll(() => live.size).toBe(0);
  skipTo(visitor, 96);
  await waitTicks(visitor, 15);
  expect(live.size, 'the ebb has begun, but the flats are still covered').toBe(0);

  skipTo(visitor, 0);
  await expect.poll(waiting).toBe(24);
  expect([...live.keys()].filter((key) => key in first)).toEqual([]);
});
