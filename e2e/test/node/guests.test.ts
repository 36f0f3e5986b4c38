import { randomUUID } from 'node:crypto';
import { readGuestName, renameGuest } from '@tidewake/netcode';
import { Refusal, defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { launchHere, scratchFolder } from '@tidewake/tools/internal/testing';
import { noticesOf, serverSide, until, useSteadyClock, visit } from '@tidewake/tools/testing';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runAdmin } from '../../../packages/server-core/src/admin/run-admin.ts';
import { parseAdmin } from '../../../packages/server-core/src/cli/index.ts';

useSteadyClock();

const newDatabase = () => join(scratchFolder(), 'game.db');

async function serve(entry: string, database = newDatabase(), setup = {}) {
  const data = scratchFolder();
  writeFileSync(join(data, 'world.json'), JSON.stringify({ entry, capacity: 3 }));
  const server = await launchHere(['--data', data, '--database', database], { features: [], ...setup });
  onTestFinished(() => server.stop());
  const admin = (...args: string[]) => runAdmin(parseAdmin(args, {}).order, database);
  return { ...server, admin };
}
const guestNamed = (name: string) => ({ name, key: randomUUID(), guest: true });
const NUMBERED_ANN = /^Ann #\d{4}$/;

it('tells apart guests who look alike, through renames, takeovers, leaves and rejoins', async () => {
  const { url } = await serve('guest');
  const identity = guestNamed('Ann');
  const first = await visit(url, guestNamed('ANN'));
  const second = await visit(url, identity);
  const numbered = second.hero.name;
  expect([first.hero.name, numbered]).toEqual(['ANN', expect.stringMatching(NUMBERED_ANN)]);
  // Chat and other features read this.
  expect(serverSide(second).player.stored.name).toBe(numbered);
  expect(await readGuestName(second)).toBe('Ann');

  const takenOver = await visit(url, identity);
  expect(takenOver.hero.name).toBe(numbered);
  await takenOver.leave();
  const back = await visit(url, identity);
  expect([back.hero.id, back.hero.name]).toEqual([second.hero.id, numbered]);

  await renameGuest(first, numbered);
  await until(() => back.roster.get(first.hero.id) !== 'ANN');
  expect(back.roster.get(first.hero.id)).toMatch(/^Ann #\d{4} #\d{4}$/);
  expect(back.roster.get(back.hero.id)).toBe(numbered);
});

it('numbers a guest who could pass for a unique hero, whoever came first and wherever they play', async () => {
  const { url } = await serve('guest');
  const [ann, bo] = [await visit(url, guestNamed('Ann')), await visit(url, guestNamed('Bo'))];
  const uniqueAnn = await visit(url, { name: 'Ann', key: randomUUID() });
  expect(uniqueAnn.roster.get(ann.hero.id)).toMatch(NUMBERED_ANN);
  expect(uniqueAnn.hero.name).toBe('Ann');
  await expect(renameGuest(uniqueAnn, 'Other')).rejects.toThrow('Only a guest');

  const uniqueBo = await visit(url, { name: 'Bo', key: randomUUID() });
  expect(uniqueBo.roomCode).not.toBe(bo.roomCode);
  await until(() => /^Bo #\d{4}$/.test(bo.hero.name));
  expect((await visit(url, guestNamed('Ann'))).hero.name).toMatch(NUMBERED_ANN);
});

it('keeps reserved names and moderation for guests', async () => {
  const { url, admin } = await serve('guest');
  await expect(visit(url, guestNamed('Admin'))).rejects.toThrow('kept for those');
  const guest = await visit(url, {});
  expect(guest.hero.name).toMatch(/^Guest \d{4}$/);
  await expect(renameGuest(guest, '4dm!n')).rejects.toThrow('kept for those');
  await expect(renameGuest(guest, ' ')).rejects.toThrow('needs a name');

  const notices = noticesOf(guest);
  await admin('rename', guest.hero.name, 'Polite');
  await admin('mute', 'Polite');
  await until(() => notices.includes('You are muted.') && guest.hero.name === 'Polite');
  await expect(renameGuest(guest, 'Rude')).rejects.toThrow('You are muted.');

  await admin('code', 'Polite');
  expect(await until(() => guest.endedBy)).toBe('unknown');
});

it('loses no hero when a game changes its entry, either way', async () => {
  const database = newDatabase();
  const [guest, picked] = [guestNamed('Ann'), { name: 'Bo', key: randomUUID() }];
  const ids: string[][] = [];
  for (const entry of ['guest', 'picker', 'guest']) {
    const server = await serve(entry, database);
    const players = [
      await visit(server.url, { ...guest, guest: entry === 'guest' }),
      await visit(server.url, { ...picked, guest: ids.length === 2 }),
    ];
    ids.push(players.map(({ hero }) => hero.id));
    if (entry === 'picker')
      await expect(visit(server.url, guestNamed('Cy'))).rejects.toThrow('not take guests');
    for (const player of players) await player.leave();
    await server.stop();
  }
  expect(ids).toEqual(Array(3).fill(ids[0]));
});

it("lets the game's sign-in decide first", async () => {
  const accounts = defineFeature({ name: 'accounts' });
  const part = defineServer(accounts, {
    signIn(token) {
      if (!token) throw new Refusal('Sign in to play.');
      return token === 'visitor' ? 'guest' : { id: token, name: 'Member' };
    },
  });
  const { url } = await serve('guest', newDatabase(), { features: [accounts], parts: [part] });
  await expect(visit(url, {})).rejects.toThrow('Sign in to play.');
  expect(await readGuestName(await visit(url, { token: 'visitor' }))).toMatch(/^Guest/);
  const member = await visit(url, { token: '1', ...guestNamed('Ann') });
  expect([member.hero.name, await readGuestName(member)]).toEqual(['Member', undefined]);
});
