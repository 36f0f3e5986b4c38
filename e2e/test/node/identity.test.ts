import { newIdentity, visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { startLink, startServer, until } from '../../src/index.ts';

const server = await startServer({ world: CALM_WORLD, env: { DATABASE_URL: ':memory:' } });
afterAll(() => server.stop());

it('creates a hero for a new key, unless told not to', async () => {
  const identity = newIdentity();
  const onlyIfKnown = { ...identity, create: false };
  await expect(visit(server.url, onlyIfKnown)).rejects.toMatchObject({ reason: 'unknown' });

  // The name is still free, so nothing was created.
  const stranger = { ...newIdentity(), name: identity.name };
  const { hero } = await visit(server.url, stranger);
  const known = { ...onlyIfKnown, key: stranger.key };
  expect((await visit(server.url, known)).hero.id).toBe(hero.id);
});

it('says in words that the link broke during a join', async () => {
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const realFetch = fetch;
  onTestFinished(() => void (globalThis.fetch = realFetch));
  globalThis.fetch = async (url, init) => {
    const response = await realFetch(url, init);
    const body = await response.text();
    if (response.url.includes('/matchmake/')) link.unplug();
    return new Response(body, response);
  };
  await expect(visit(link.url)).rejects.toThrow('The connection to the server broke while joining.');
});

it('ends with `unknown`, and not as a new hero, when the server comes back without its heroes', async () => {
  const visitor = await visit(server.url);
  await server.restart();
  expect(await until(() => visitor.endedBy)).toBe('unknown');
});
