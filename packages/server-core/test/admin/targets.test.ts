import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { runAdmin } from '../../src/admin/run-admin.ts';
import { parseAdmin } from '../../src/cli/index.ts';
import { openStorage, type Storage } from '../../src/storage/index.ts';
import { folderWith } from '../data/folder.ts';
import { newClaim, silentLog } from '../storage/test-claims.ts';

let file: string;
let storage: Storage;
beforeEach(async () => {
  file = join(folderWith({}), 'game.db');
  storage = await openStorage(file, silentLog);
  return () => storage.close();
});

const admin = (...args: string[]) => runAdmin(parseAdmin(args, {}).order, file);

/** `from` is an address, with a + if the join named a further hop. */
function arrive(name?: string, from?: string, { playing = true } = {}) {
  return storage.claimHero({
    ...newClaim(name),
    roomId: playing ? 'room' : undefined,
    addressHash: from?.replace('+', ''),
    ownsAddress: true,
    uncountedHops: Number(from?.includes('+') ?? false),
  });
}
const isBarred = async (hero) => (await storage.moderationOf(hero)).barred !== undefined;
const isAddressBanned = (addressHash: string) => isBarred({ keyHash: 'a newcomer', addressHash });

describe('an id', () => {
  it.each([['kick'], ['ban'], ['mute'], ['rename', 'Other'], ['code']])(
    'aims %s at its hero, and not at one who has it for a name, whom the operator is told of',
    async (action, ...rest) => {
      const first = await arrive('First');
      const second = await arrive(first.id);
      const before = await storage.readModeration([first, second]);
      expect(await admin(action, first.id, ...rest)).toMatch(new RegExp(`you meant First.* id ${second.id}`));
      const after = await storage.readModeration([first, second]);
      expect(after[0]).not.toEqual(before[0]);
      expect(after[1]).toEqual(before[1]);
    },
  );

  it.each(['ban', 'mute'])('lifts the %s of its own hero', async (kind) => {
    const first = await arrive('First');
    const second = await arrive(first.id);
    for (const { id } of [first, second]) await admin(kind, id);
    await admin(`un${kind}`, first.id);
    expect(JSON.parse(await admin('bans', '--json'))).toMatchObject([{ id: second.id }]);
  });
});

describe('a ban of an address', () => {
  it.each([
    ['every player comes through one proxy', false, 'A+', 'A+ A+ A+'],
    ['the only other player does', false, 'A+', 'A+'],
    ['every player has the address of a gateway', false, 'A', 'A A A'],
    ['most have', false, 'A', 'A A B'],
    ['players come through many edge servers', false, 'A+', 'B+ C+ D+ A+'],
    ['the player is alone', true, 'A', ''],
    ['the player has a second hero', true, 'A', 'A B'],
    ['the player makes up hops for each hero', true, 'A+', 'A+ A+ B C'],
    ['someone else makes up hops for many heroes', true, 'A+', 'B+ B+ B+ C'],
  ])('when %s, is made: %s', async (_case, isMade, own, others) => {
    const hero = await arrive('Rude', own);
    for (const from of others.split(' ').filter(Boolean)) await arrive(undefined, from, { playing: false });
    expect(await admin('ban', 'Rude', '--address')).toContain(isMade ? 'is banned too' : '--trust-proxy');
    expect([await isBarred({ keyHash: hero.keyHash }), await isAddressBanned('A')]).toEqual([true, isMade]);
  });

  it('is refused as soon as those in play share it, and made when the operator insists', async () => {
    for (const from of 'BCDEF') await arrive(undefined, from, { playing: false });
    for (const name of ['Rude', 'Ann', 'Bo']) await arrive(name, 'A');
    await admin('ban', 'Rude', '--address');
    expect(await isAddressBanned('A')).toBe(false);
    await admin('ban', 'Rude', '--address', '--even-if-shared');
    expect(await isAddressBanned('A')).toBe(true);
  });

  it('is made for one who has come back after each of many bans', async () => {
    await arrive('Ann', 'B');
    for (let hero = 0; hero < 3; hero++) await admin('ban', (await arrive(undefined, 'A')).id);
    await admin('ban', (await arrive(undefined, 'A')).id, '--address');
    expect(await isAddressBanned('A')).toBe(true);
  });

  it('is refused for the last player behind a proxy, when all the others are banned', async () => {
    for (const name of ['Ann', 'Bo']) await arrive(name, 'A+');
    for (const name of ['Ann', 'Bo']) await admin('ban', name, '--address');
    expect(await isAddressBanned('A')).toBe(false);
  });

  it('is named when it outlasts an unban, and when a later ban lifts it', async () => {
    const [rude] = [await arrive('Rude', 'A'), await arrive('Sister', 'A'), await arrive('Ann', 'B')];
    await admin('ban', 'Rude', '--address');
    expect(await admin('unban', 'Sister')).toContain(`still banned, with the hero whose id is ${rude.id}`);
    expect(await admin('ban', 'Rude', '--for', '1h')).toContain('lifts that of its address');
    expect(await admin('unban', 'Sister')).toBe('Sister was not banned.');
  });
});
