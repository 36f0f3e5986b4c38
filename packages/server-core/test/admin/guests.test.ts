import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { runAdmin } from '../../src/admin/run-admin.ts';
import { parseAdmin } from '../../src/cli/index.ts';
import { nameForGuest } from '../../src/names/index.ts';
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
const newGuest = (name: string) => storage.claimHero({ ...newClaim(name), isGuest: true });

it('refuses a name that several heroes share, and lists their ids', async () => {
  const heroes = [await newGuest('Ann'), await newGuest('ann'), await storage.claimHero(newClaim('Ann'))];
  const { message } = await admin('ban', 'Ann').catch((error) => error);
  for (const { id } of heroes) expect(message).toContain(id);
  expect(await admin('bans')).toBe('Nobody is banned or muted.');

  await admin('ban', nameForGuest(heroes[1], 1));
  expect(JSON.parse(await admin('bans', '--json'))).toMatchObject([{ id: heroes[1].id }]);
});

it('finds a guest by a name that is theirs alone, and warns of a guest who looks like them', async () => {
  const [alice, imitator] = [await newGuest('Alice'), await newGuest('AIice')];
  expect(await admin('mute', 'alice')).toMatch(new RegExp(`id is ${alice.id}.* id ${imitator.id}`));
});

it("renames a guest to another guest's name, but not to a unique one", async () => {
  const [guest] = [await newGuest('Rude'), await newGuest('Bo'), await storage.claimHero(newClaim('Ann'))];
  await expect(admin('rename', 'Rude', 'Ann')).rejects.toThrow('is taken');
  await admin('rename', 'Rude', 'Bo');
  expect((await storage.moderationOf(guest)).guest?.name).toBe('Bo');
  await expect(admin('kick', 'Rude')).rejects.toThrow('No hero has');
});

it('does not cut a long name down to a reserved one to add its number', () => {
  expect(nameForGuest({ id: 'any', name: 'Administrator of tea' }, 1)).toMatch(/^Player #\d{4}$/);
});
