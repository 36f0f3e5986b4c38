import { displace, launchGame, newIdentity, sleep, startLink, until, visit } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { coins } from '../shared.ts';

// A real server, with only this feature.
const { url } = await launchGame({ features: [coins], world: { coins: { count: 1 } } });

it('keeps a collected coin for the next visit', async () => {
  const identity = newIdentity();
  const hero = await visit(url, identity);
  const lying = hero.track((state) => coins.stateOf(state).lying);
  displace(hero, (await until(() => [...lying.values()][0])).position);
  await until(() => hero.stored(coins).collected === 1);
  await hero.leave();

  expect((await visit(url, identity)).stored(coins).collected).toBe(1);
});

it('sprints until the stamina is spent, and is never corrected at 200 ms', async () => {
  const link = await startLink({ url, roundTripMs: 200 });
  onTestFinished(() => link.stop());
  const hero = await visit(link.url);
  await sleep(1000);
  const [start, corrected] = [hero.motion.x, hero.correctedUnits];

  hero.setIntent({ move: { x: 1, z: 0 }, sprint: true });
  await until(() => coins.motionOf(hero.motion).stamina === 0);
  expect(hero.motion.x - start).toBeCloseTo(6 * 1.6 * 2, 0);
  await sleep(1000);
  expect(hero.correctedUnits).toBe(corrected);
});
