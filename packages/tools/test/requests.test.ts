// A request's place among its client's inputs, and its reply.
import type { Connection } from '@tidewake/netcode';
import { defineFeature, defineMessage } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { sleep, startLink, until } from '../src/servers/index.ts';
import { launchGame, serverSide, visit } from '../src/testing/index.ts';

const look = defineMessage('look', z.object({ id: z.int() }));
const probe = defineFeature({ name: 'probe', messages: [look] });

/** Where the hero stood as each `look` was handled. */
let looks: { id: number; z: number }[] = [];

const probeServer = defineServer(probe, {
  setup(realm) {
    realm.answer(look, ({ motion }, { id }) => void looks.push({ id, z: motion.z }));
    return {};
  },
});

const { url } = await launchGame({ features: [probe], parts: [probeServer] });

async function startRunning(serverUrl: string): Promise<Connection> {
  looks = [];
  const hero = await visit(serverUrl);
  hero.setIntent({ move: { x: 0, z: 1 } });
  await sleep(100);
  return hero;
}

describe('a request', () => {
  it.each([
    { link: 'a clean link', roundTripMs: 0, jitterMs: 0 },
    { link: 'a jittery link', roundTripMs: 150, jitterMs: 120 },
  ])('is handled in order, and after the inputs sent before it, on $link', async (conditions) => {
    const link = await startLink({ url, ...conditions });
    onTestFinished(() => link.stop());
    const hero = await startRunning(link.url);
    const askedAt: number[] = [];
    const requests: Promise<void>[] = [];
    for (let id = 0; id < 20; id++) {
      askedAt.push(hero.motion.z);
      requests.push(hero.request(look, { id }));
      await sleep(23);
    }
    await Promise.all(requests);

    expect(askedAt.at(-1)! - askedAt[0]!).toBeGreaterThan(2);
    expect(looks.map(({ id }) => id)).toEqual([...askedAt.keys()]);
    expect(looks.filter((seen) => seen.z < askedAt[seen.id]!)).toEqual([]);
  });

  it('is handled though its player leaves while it waits', async () => {
    const hero = await startRunning(url);
    hero.update(performance.now() + 100);
    hero.request(look, { id: 1 }).catch(() => {});
    await hero.leave();
    expect(looks).toHaveLength(1);
  });
});

it('runs ticks evenly, a thirtieth of a second apart', async () => {
  const { realm } = serverSide(await visit(url));
  const times: number[] = [];
  for (let count = 0; count < 7; count++) {
    const { tick } = realm;
    await until(() => realm.tick > tick, { everyMs: 1 });
    times.push(performance.now());
  }
  for (const [index, time] of times.slice(1).entries())
    expect(Math.abs(time - times[index]! - 1000 / 30)).toBeLessThan(4);
});
