// A request's place among its client's inputs, its reply, and the room's clock.
import type { Connection } from '@tidewake/netcode';
import { defineFeature, defineMessage } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { describe, expect, expectTypeOf, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { sleep, startLink, until } from '../src/servers/index.ts';
import { closeEmptyRooms, launchGame, visit } from '../src/testing/index.ts';
import { engineSide } from '../src/testing/local-server.ts';

const look = defineMessage('look', z.object({ id: z.int() }));
const greet = defineMessage(
  'greet',
  z.object({ name: z.string() }),
  z.object({ text: z.string(), times: z.int().default(1) }),
);
const fuse = defineMessage('fuse', z.object({ seconds: z.number() }));
const probe = defineFeature({ name: 'probe', messages: [look, greet, fuse] });

/** Where the hero stood as each `look` was handled. */
let looks: { id: number; z: number }[] = [];
let greeting: (name: string) => z.input<NonNullable<typeof greet.reply>>;
let onFuse: () => unknown;

const probeServer = defineServer(probe, {
  setup(realm) {
    realm.answer(look, ({ motion }, { id }) => void looks.push({ id, z: motion.z }));
    realm.answer(greet, (_player, { name }) => Promise.resolve(greeting(name)));
    realm.answer(fuse, (_player, { seconds }) => void realm.after(seconds, onFuse));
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

function faultsIn(hero: Connection) {
  const report = vi.spyOn(engineSide(hero).realm.services.faults, 'report').mockImplementation(() => {});
  onTestFinished(() => report.mockRestore());
  return () => report.mock.calls.map(([feature, error]) => [feature, (error as Error).message]);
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

describe('a reply', () => {
  it('is what the handler returned, as its schema parses it', async () => {
    const hero = await visit(url);
    greeting = (name) => ({ text: `Hello, ${name}`, secret: 'for the server alone' });
    const reply = await hero.request(greet, { name: 'Al' });
    expectTypeOf(reply).toEqualTypeOf<{ text: string; times: number }>();
    expect(reply).toEqual({ text: 'Hello, Al', times: 1 });
  });

  it.each([
    { text: 7 as never, fault: 'The reply to "greet" does not fit its schema. text:' },
    { text: 'x'.repeat(1024 * 1024), fault: 'the most is 1048576' },
  ])('is refused, and names its feature: $fault', async ({ text, fault }) => {
    const hero = await visit(url);
    const faults = faultsIn(hero);
    greeting = () => ({ text });
    await expect(hero.request(greet, { name: 'Al' })).rejects.toThrow('went wrong');
    expect(faults()).toEqual([['probe', expect.stringContaining(fault)]]);
  });
});

describe('realm.after', () => {
  it('names the feature whose timer throws', async () => {
    const hero = await visit(url);
    const faults = faultsIn(hero);
    onFuse = () => Promise.reject(new Error('on purpose'));
    await hero.request(fuse, { seconds: 0.1 });
    await until(() => faults().length > 0);
    expect(faults()).toEqual([['probe', 'on purpose']]);
  });

  it('ends with its room', async () => {
    const hero = await visit(url);
    onFuse = vi.fn<() => void>();
    await hero.request(fuse, { seconds: 0.3 });
    await hero.leave();
    await closeEmptyRooms();
    await sleep(400);
    expect(onFuse).not.toHaveBeenCalled();
  });
});

it('runs ticks evenly, a thirtieth of a second apart', async () => {
  const { realm } = engineSide(await visit(url));
  const times: number[] = [];
  for (let count = 0; count < 7; count++) {
    const { tick } = realm;
    await until(() => realm.tick > tick, { everyMs: 1 });
    times.push(performance.now());
  }
  for (const [index, time] of times.slice(1).entries())
    expect(Math.abs(time - times[index]! - 1000 / 30)).toBeLessThan(4);
});
