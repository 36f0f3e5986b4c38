import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@tidewake/netcode';
import { Refusal, defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { projectAt } from '@tidewake/server-core/internal';
import { newIdentity, uidOf, until, visit } from '@tidewake/tools/testing';
import { ROOT, engineSide, launchHere, scratchFolder } from '@tidewake/tools/internal/testing';
import { SignJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { belongings } from '../../src/belongings.ts';

const SECRET = 'a secret that only the site and the game know';
const accounts = defineFeature({ name: 'accounts' });

function tokenFor(id: string, name: string, { secret = SECRET, expires = '1h', padding = '' } = {}) {
  return new SignJWT({ name, padding })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(id)
    .setAudience('my-game')
    .setExpirationTime(expires)
    .sign(new TextEncoder().encode(secret));
}

function serveWith(load: () => Promise<ReturnType<typeof defineServer> | undefined>) {
  const server = { url: '', stop: async () => {} };
  beforeAll(async () => {
    const part = await load();
    Object.assign(
      server,
      await launchHere([], { features: part ? [part.feature] : [], parts: part && [part] }),
    );
  });
  afterAll(() => server.stop());
  return server;
}

describe("the manual's recipe for a signed JWT", () => {
  const server = serveWith(async () => {
    vi.stubEnv('SIGN_IN_SECRET', SECRET);
    const folder = scratchFolder();
    const manual = readFileSync(join(ROOT, 'docs/sign-in.md'), 'utf8');
    for (const [code, file] of manual.matchAll(/\/\/ game\/features\/accounts\/(\S+)[^]*?(?=```)/g))
      writeFileSync(join(folder, file!), code);
    return (await import(join(folder, 'server.ts'))).default;
  });

  it("gives an account one hero, under the account's name, whatever name and key come with it", async () => {
    const first = await visit(server.url, { ...newIdentity(), token: await tokenFor('1', 'Ann Bonny') });
    await first.equip(uidOf(first, 'straw-hat'));
    const second = await visit(server.url, {
      token: await tokenFor('1', 'Ann', { padding: 'x'.repeat(6000) }),
    });
    expect([second.hero.id, second.hero.name]).toEqual([first.hero.id, 'Ann Bonny']);
    expect(belongings(second).worn.head).toBe('straw-hat');
    expect(await until(() => first.endedBy)).toBe('takeover');
    expect(second.room.connection.url).not.toContain('eyJ');
  });

  it('numbers the hero of an account whose name is taken', async () => {
    await visit(server.url, { token: await tokenFor('2', 'Alice') });
    expect((await visit(server.url, { token: await tokenFor('3', 'AIice') })).hero.name).toBe('AIice 2');
  });

  it('refuses a forged token, an expired one, and none', async () => {
    const tokens = [
      await tokenFor('1', 'Al', { secret: 'a guess' }),
      await tokenFor('1', 'Al', { expires: '1h ago' }),
    ];
    for (const token of tokens) {
      await expect(visit(server.url, { token })).rejects.toMatchObject({
        reason: 'refused',
        message: 'Your sign-in was not accepted. Sign in again.',
      });
    }
    await expect(visit(server.url)).rejects.toThrow('Sign in to play.');
  });

  it('asks for a fresh token when it has to join again', async () => {
    const token = vi.fn(() => tokenFor('4', 'Mary'));
    const player = await visit(server.url, { token });
    const { room, hero } = player;
    await engineSide(player).room.disconnect(1001);
    await until(() => player.room !== room);
    expect(token.mock.calls.length).toBeGreaterThan(1);
    expect(engineSide(player).player.id).toBe(hero.id);
  });
});

describe('a hook that takes guests', () => {
  const ID = 'an id that is long enough for a key';
  const answers = { good: { id: ID, name: 'Jack' }, nothing: undefined, 'no-id': { name: 'Jack' } };
  const server = serveWith(async () =>
    defineServer(accounts, {
      signIn(token) {
        if (token === 'unpaid') throw new Refusal('Your subscription has run out.');
        return token ? answers[token] : 'guest';
      },
    }),
  );

  it("keeps them apart from accounts, even with an account's id for a key", async () => {
    const { hero } = await visit(server.url, { token: 'good' });
    for (const [index, key] of [ID, `account:${ID}`].entries())
      expect((await visit(server.url, { name: `Guest ${index}`, key })).hero.id).not.toBe(hero.id);
    await expect(connect({ url: server.url })).rejects.toThrow('A hero needs a name.');
  });

  it('shows the player a Refusal, and lets nobody in on an answer that is not an account', async () => {
    await expect(visit(server.url, { token: 'unpaid' })).rejects.toThrow('Your subscription has run out.');
    for (const token of ['nothing', 'no-id'])
      await expect(visit(server.url, { ...newIdentity(), token })).rejects.toThrow('not accepted');
  });
});

describe('with no hook', () => {
  const server = serveWith(async () => undefined);

  it('a token changes nothing', async () => {
    const identity = newIdentity();
    const { hero } = await visit(server.url, { ...identity, token: await tokenFor('1', 'Al') });
    expect(hero.name).toBe(identity.name);
    expect((await visit(server.url, identity)).hero.id).toBe(hero.id);
  });
});

it('does not start with two hooks', () => {
  const part = (name: string) => ({
    default: defineServer(defineFeature({ name }), { signIn: () => 'guest' }),
  });
  expect(() => projectAt(ROOT, { 'one/server.ts': part('one'), 'two/server.ts': part('two') })).toThrow(
    'the feature "one" has it already',
  );
});
