import { launchGame, serverSide, visit, waitTicks, walkAway } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { island } from '../shared.ts';

const { url } = await launchGame({ features: [island] });

it('heals 5 a second in camp, up to full, and nowhere else', async () => {
  const [camper, rover] = [await visit(url), await visit(url)];
  await walkAway(rover);
  const { realm } = serverSide(camper);
  const both = [camper, rover].map((hero) => serverSide(hero).player.vitals);
  for (const vitals of both) vitals.health = 80;
  const from = realm.tick;

  await waitTicks(camper, 60);
  expect(both.map(({ health }) => health)).toEqual([expect.closeTo(80 + (5 * (realm.tick - from)) / 30), 80]);
  await waitTicks(camper, 90);
  expect(both.map(({ health }) => health)).toEqual([100, 80]);
});
