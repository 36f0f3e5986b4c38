import { launchGame, serverSide, visit, waitTicks } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { creatures } from '../../creatures/shared.ts';
import { skipTo } from '../../flats/test/on-the-flats.ts';
import { crabs } from '../shared.ts';

const server = await launchGame({ features: [crabs], world: { view: { radius: 400 } } });

it('leaves no crab behind that slept through the flood', async () => {
  const visitor = await visit(server.url);
  const { realm } = serverSide(visitor);
  const { live } = creatures.stateOf(realm.state);
  await expect.poll(() => live.size).toBe(24);
  const { view } = realm.world;
  const seeing = { ...view };

  Object.assign(view, { radius: 1, slack: 0 });
  await expect.poll(() => live.size).toBe(0);
  skipTo(visitor, 80);
  await waitTicks(visitor, 90);
  Object.assign(view, seeing);
  const counts = [];
  for (let look = 0; look < 10; look++) counts.push(await waitTicks(visitor, 3).then(() => live.size));
  expect(Math.max(...counts)).toBe(0);

  skipTo(visitor, 0);
  await expect.poll(() => live.size).toBe(24);
});
