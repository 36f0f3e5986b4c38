import type { Connection } from '@tidewake/netcode';
import { TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import { runSql, writeSql } from '@tidewake/tools/internal/testing';
import {
  closeEmptyRooms,
  launchGame,
  newIdentity,
  noticesOf,
  serverSide,
  startLink,
  until,
  visit,
  waitTicks,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { declineRequest, groups, inviteRequest, leaveRequest } from '../shared.ts';
import { accept, formGroup, friendIds, idsOf, invite, listed } from './grouping.ts';

const { url, database } = await launchGame({
  features: [groups],
  files: await twoMapFiles(),
  world: { ...TWO_MAPS, rooms: { dungeon: { maps: ['cellar'] } }, groups: { size: 3, inviteSeconds: 1 } },
});

const visitors = (count: number) => Promise.all(Array.from({ length: count }, () => visit(url)));
const invitesOf = ({ own }: Connection) => [...groups.ownOf(own).invites.values()];
const roomOf = (player: Connection) => serverSide(player).realm;

async function goTo(mapId: string, ...players: Connection[]) {
  for (const player of players) {
    await player.command(`map ${mapId}`);
    await until(() => player.mapId === mapId);
  }
}

it("shows an invite, then each friend's health, and who has left", async () => {
  const [al, bo] = [await visit(url), await visit(url)];
  const notices = noticesOf(al);
  await invite(al, bo);
  await until(() => invitesOf(bo)[0] === al.hero.name);
  await accept(bo, al);
  expect([friendIds(bo), invitesOf(bo)]).toEqual([idsOf(al), []]);
  await bo.command('hurt 25');
  await until(() => listed(al, bo)?.healthPercent === 75);

  await bo.request(leaveRequest, {});
  await until(() => friendIds(al).length === 0 && notices.length === 2);
  expect(notices).toEqual([`${bo.hero.name} is in your group.`, `${bo.hero.name} has left your group.`]);
  await expect(bo.request(leaveRequest, {})).rejects.toThrow('You are not in a group.');
});

it('takes only an invite that was sent, and has not expired', async () => {
  const [al, bo] = [await visit(url), await visit(url)];
  await expect(accept(bo, al)).rejects.toThrow('That invite has expired.');
  await expect(invite(al, al)).rejects.toThrow('That player is not here.');
  await expect(al.request(inviteRequest, { heroId: 'nobody' })).rejects.toThrow('That player is not here.');
  await invite(al, bo);
  await waitTicks(al, 36);
  expect(invitesOf(bo)).toEqual([]);
  await expect(accept(bo, al)).rejects.toThrow('That invite has expired.');
});

it('lets nobody pester: not twice at once, after a no, in a flood or while muted', async () => {
  const [al, bo, cy] = [await visit(url), await visit(url), await visit(url)];
  await invite(al, bo);
  await expect(invite(al, bo)).rejects.toThrow('already');
  await bo.request(declineRequest, { heroId: al.hero.id });
  await expect(invite(al, bo)).rejects.toThrow('has declined your invite');

  await formGroup(bo, cy);
  for (let tries = 0; tries < 4; tries++) await expect(invite(al, cy)).rejects.toThrow('in a group already');
  await expect(invite(al, cy)).rejects.toThrow('You are inviting too fast.');

  Object.assign(serverSide(bo).player.stored, { mute: { reason: '', ends_ms: null } });
  await expect(invite(bo, al)).rejects.toThrow('You are muted');
});

it('makes one group of two who invite each other, and gives the last place to one of two', async () => {
  const [al, bo, cy, di] = await visitors(4);
  await Promise.all([invite(al, bo), invite(bo, al)]);
  await Promise.all([accept(al, bo), accept(bo, al)]);
  expect([friendIds(al), friendIds(bo)]).toEqual([idsOf(bo), idsOf(al)]);

  await Promise.all([invite(al, cy), invite(bo, di)]);
  const outcomes = await Promise.allSettled([accept(cy, al), accept(di, bo)]);
  expect(outcomes.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []))).toEqual([
    'The group is full.',
  ]);
  await until(() => friendIds(al).length === 2);
});

it('puts a hero who accepts two invites at once in one group', async () => {
  const [al, bo, cy] = await visitors(3);
  await Promise.all([invite(al, cy), invite(bo, cy)]);
  await Promise.allSettled([accept(cy, al), accept(cy, bo)]);
  await waitTicks(cy, 6);
  expect([al, bo, cy].map(friendIds)).toEqual([idsOf(cy), [], idsOf(al)]);
});

it('takes a friend to the room that the inviter has entered already, and a stranger to another', async () => {
  const [al, bo, cy] = await visitors(3);
  await invite(al, bo);
  await goTo('cellar', al);
  await accept(bo, al);
  await until(() => listed(bo, al)?.mapId === 'cellar' && listed(al, bo)?.mapId === 'island');
  expect(listed(bo, al)).toMatchObject({ name: al.hero.name, whereabouts: 'elsewhere' });

  await goTo('cellar', bo, cy);
  expect([roomOf(bo) === roomOf(al), roomOf(cy) === roomOf(al)]).toEqual([true, false]);
  await until(() => listed(al, bo)?.whereabouts === 'here');
});

it('ends the invites of a hero who goes to a room of their own', async () => {
  const [al, bo] = await visitors(2);
  await invite(al, bo);
  await goTo('cellar', bo);
  expect(invitesOf(bo)).toEqual([]);
  await expect(accept(bo, al)).rejects.toThrow('That invite has expired.');
});

it('leaves the room to those who stay when the first inviter leaves the group inside it', async () => {
  const [al, bo, cy] = await visitors(3);
  await formGroup(al, bo, cy);
  await goTo('cellar', al, bo);
  const theirs = roomOf(bo);
  await al.request(leaveRequest, {});
  await goTo('cellar', cy);
  expect([al, bo, cy].map((each) => roomOf(each) === theirs)).toEqual([true, true, true]);

  await goTo('island', al);
  await goTo('cellar', al);
  expect(roomOf(al) === theirs).toBe(false);
});

it('holds through a drop, a takeover, a reload and the closing of every room', async () => {
  const [first, second] = [newIdentity(), newIdentity()];
  const link = await startLink({ url });
  onTestFinished(() => link.stop());
  const [al, dropped] = [await visit(url, first), await visit(link.url, second)];
  await formGroup(al, dropped);
  link.cut();
  await until(() => dropped.status !== 'online');
  await until(() => dropped.status === 'online');
  expect(friendIds(dropped)).toEqual(idsOf(al));

  const bo = await visit(url, second);
  expect(friendIds(bo)).toEqual(idsOf(al));
  await bo.leave();
  await until(() => listed(al, bo)?.whereabouts === 'away');
  await al.leave();
  await closeEmptyRooms();

  const [alAgain, boAgain] = [await visit(url, first), await visit(url, second)];
  await until(() => [listed(alAgain, bo), listed(boAgain, al)].every((each) => each?.whereabouts === 'here'));
});

it('lets go of a member who is away for 15 minutes, and keeps no row for one who is alone', async () => {
  const identity = newIdentity();
  const [gone, bo] = [await visit(url, identity), await visit(url)];
  await formGroup(gone, bo);
  await gone.leave();
  await until(() => listed(bo, gone)?.whereabouts === 'away');
  await writeSql(
    database,
    `update group_members set seen_ms = seen_ms - 900000 where hero_id = '${gone.hero.id}'`,
  );
  await until(() => friendIds(bo).length === 0);

  const al = await visit(url, identity);
  await goTo('cellar', al, bo);
  expect([friendIds(al), roomOf(al) === roomOf(bo)]).toEqual([[], false]);
  await until(() => !bo.stored(groups).isMember);
  expect(runSql(database, 'select * from group_members where hero_id = ?', bo.hero.id)).toEqual([]);
});
