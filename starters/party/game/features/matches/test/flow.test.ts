import { createBrain } from '@tidewake/bot-core';
import { defineFeature } from '@tidewake/schema';
import { defineServer, moveToMap } from '@tidewake/server-core';
import { resetVitals } from '@tidewake/sim';
import {
  closeEmptyRooms,
  launchGame,
  newIdentity,
  serverSide,
  sleep,
  startLink,
  until,
  visit as connect,
  type Visitor,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import matchesBot from '../bot.ts';
import matchesServer from '../server.ts';
import type { Round } from '../server/mode.ts';
import { isPlaying, matches, readyRequest, type Phase } from '../shared.ts';

/** The round of each mode in the newest room. Each lasts until a test ends it. */
const rounds: Record<string, Round> = {};
let failing = false;

function modeNamed(name: string, hasTeams: boolean) {
  const feature = defineFeature({ name, requires: [matches] });
  const fail = () => {
    if (failing) throw new Error('A mistake in a mode');
  };
  return defineServer(feature, {
    setup(_realm, { use }) {
      rounds[name] = use(matchesServer).addMode(feature, {
        seconds: 60,
        hasTeams,
        prepare: fail,
        enter: fail,
        finish: fail,
      });
    },
  });
}

const parts = [modeNamed('sprint', false), modeNamed('brawl', true)];
const { url } = await launchGame({
  features: parts.map(({ feature }) => feature),
  parts,
  world: {
    island: { size: 64 },
    maps: { track: { size: 64 }, ring: { size: 64 }, crypt: { size: 64 } },
    rooms: { raid: { maps: ['crypt'] } },
    matches: {
      rounds: [
        { mode: 'sprint', map: 'track' },
        { mode: 'brawl', map: 'ring' },
      ],
      readySeconds: 0.6,
      startSeconds: 0.1,
      loadingSeconds: 0.8,
      countdownSeconds: 0.4,
      scoreboardSeconds: 0.2,
      winnerSeconds: 0.2,
      returnSeconds: 2,
    },
  },
  args: ['--log-level=silent'],
});

/** A download takes real time, which the short phases here would not wait for. */
async function visit(...args: Parameters<typeof connect>): Promise<Visitor> {
  const hero = await connect(...args);
  await Promise.all(['track', 'ring'].map((id) => hero.preloadMap(id)));
  return hero;
}

const matchOf = (hero: Visitor) => matches.stateOf(hero.state);
const memberOf = (hero: Visitor, id = hero.hero.id) => matchOf(hero).members.get(id);
const ready = (...heroes: Visitor[]) =>
  Promise.all(heroes.map((hero) => hero.request(readyRequest, { isReady: true })));
const reach = (hero: Visitor, phase: Phase, mode = matchOf(hero).mode) =>
  until(() => matchOf(hero).phase === phase && (phase === 'lobby' || matchOf(hero).mode === mode), {
    timeoutMs: 5000,
    what: phase,
  });

async function reachBrawl(...heroes: [Visitor, ...Visitor[]]) {
  await ready(...heroes);
  await reach(heroes[0], 'round', 'sprint');
  rounds.sprint.endIn(0);
  await reach(heroes[0], 'round', 'brawl');
}

it('plays each round on its map, lets a latecomer into the next, and returns to the lobby', async () => {
  const [ann, bo] = [await visit(url), await visit(url)];
  await ready(ann, ann, bo);
  await reach(ann, 'round', 'sprint');
  const late = await visit(url);
  await ready(late);
  expect([ann.mapId, bo.mapId, late.mapId]).toEqual(['track', 'track', 'island']);
  expect(rounds.sprint.players).toHaveLength(2);

  rounds.sprint.award(ann.hero.id, 3, '0:12');
  rounds.sprint.endIn(0);
  const { realm, player } = serverSide(bo);
  resetVitals(player.vitals, 0, realm.world.vitals);
  await reach(ann, 'scoreboard');
  expect(memberOf(ann)).toMatchObject({ points: 3, gained: 3, note: '0:12' });

  await reach(ann, 'round', 'brawl');
  expect([late.mapId, bo.mapId, bo.hero.life]).toEqual(['ring', 'ring', 'alive']);
  expect(memberOf(ann)).toMatchObject({ points: 3, gained: 0, note: '' });
  expect([ann, bo, late].map(({ hero }) => hero.tint)).toEqual(['#ff8a2b', '#2f8cff', '#ff8a2b']);

  rounds.brawl.endIn(0);
  await reach(ann, 'winner');
  await until(() => [ann, bo, late].every(({ mapId }) => mapId === 'island'));
  expect(memberOf(ann)).toMatchObject({ points: 0, isReady: false, isInMatch: false });
  expect(ann.hero.tint).toBeUndefined();
});

it('holds a hero until the start, with no correction at 150 ms', async () => {
  const link = await startLink({ url, roundTripMs: 150 });
  onTestFinished(() => link.stop());
  const ann = await visit(link.url);
  await ready(ann);
  await until(() => ann.mapId === 'track');
  const [start, corrected] = [ann.motion.x, ann.correctedUnits];
  ann.setIntent({ move: { x: 1, z: 0 }, dash: true });
  await reach(ann, 'countdown');
  expect(ann.motion.x).toBe(start);
  await until(() => isPlaying(ann, { name: 'sprint' }));
  await sleep(400);
  expect(ann.motion.x).toBeGreaterThan(start + 1);
  expect(ann.correctedUnits).toBe(corrected);
});

it('waits only so long for an idle player, or a slow download, and skips a team round for one alone', async () => {
  const prepareMap = (id: string) => sleep(id === 'track' ? 1500 : 0);
  const [slow, idle] = [await connect(url, { ...newIdentity(), prepareMap }), await visit(url)];
  await ready(slow);
  await sleep(300);
  expect(matchOf(idle).phase).toBe('lobby');
  await reach(idle, 'loading', 'sprint');
  await sleep(500);
  expect(matchOf(idle).phase).toBe('loading');
  await reach(idle, 'round');
  expect([slow.isLoadingMap, idle.mapId]).toEqual([true, 'island']);
  rounds.sprint.endIn(0);
  await reach(idle, 'winner', 'sprint');
});

it('keeps the team and points of one who reloads or leaves, and ends a round whose team stays empty', async () => {
  const identity = newIdentity();
  const [ann, bo] = [await visit(url), await visit(url, identity)];
  await reachBrawl(ann, bo);
  rounds.brawl.award(bo.hero.id, 2);
  await (await connect(url, identity)).leave();
  const back = await connect(url, identity);
  await until(() => isPlaying(back, { name: 'brawl' }));
  expect(memberOf(back)).toMatchObject({ team: 1, points: 2 });
  expect([back.mapId, back.hero.tint]).toEqual(['ring', '#2f8cff']);

  await back.leave();
  await reach(ann, 'scoreboard');
  expect(memberOf(ann, bo.hero.id)).toMatchObject({ isAway: true, points: 2 });
  await until(() => !memberOf(ann, bo.hero.id));
});

it('does not leave a team with only a player whose link is down', async () => {
  const link = await startLink({ url });
  onTestFinished(() => link.stop());
  const [ann, bo, cy] = [await visit(url), await visit(link.url), await visit(url)];
  await ready(ann, bo, cy);
  await reach(ann, 'round', 'sprint');
  link.unplug();
  await until(() => memberOf(ann, bo.hero.id)?.isAway);
  rounds.sprint.endIn(0);
  await reach(ann, 'round', 'brawl');
  expect([ann, cy].map(({ hero }) => memberOf(ann, hero.id).team)).toEqual([0, 1]);
});

it('does not wait in the lobby for one whose link is down', async () => {
  const link = await startLink({ url });
  onTestFinished(() => link.stop());
  const [ann, bo] = [await visit(url), await visit(link.url)];
  link.unplug();
  await until(() => memberOf(ann, bo.hero.id)?.isAway);
  await ready(ann);
  await sleep(300);
  expect(matchOf(ann).phase).not.toBe('lobby');
});

it('wakes a hero in the lobby who was saved in a round of a room that has closed', async () => {
  const identity = newIdentity();
  const [ann, bo] = [await visit(url, identity), await visit(url)];
  await reachBrawl(ann, bo);
  serverSide(ann).realm.room.close();
  await until(() => ann.endedBy);
  await closeEmptyRooms();
  const back = await visit(url, identity);
  expect([back.mapId, back.hero.tint, matches.motionOf(back.motion).goTick]).toEqual([
    'island',
    undefined,
    0,
  ]);
});

it('does not hold a hero who goes from a round to a room of another kind', async () => {
  const ann = await visit(url);
  await ready(ann);
  await reach(ann, 'countdown', 'sprint');
  const { realm, player } = serverSide(ann);
  moveToMap(realm, player, 'crypt');
  await until(() => ann.mapId === 'crypt');
  expect(matches.motionOf(ann.motion).goTick).toBe(0);
});

it('has bots wait for a person, and stop when the last has left, though a mode throws', async () => {
  failing = true;
  onTestFinished(() => void (failing = false));
  const bot = await visit(url);
  const brain = createBrain(bot, 1, [matchesBot]);
  const thinking = setInterval(() => brain.think(performance.now()), 33);
  onTestFinished(() => clearInterval(thinking));
  await until(() => memberOf(bot)?.isReady);
  await sleep(800);
  expect(matchOf(bot)).toMatchObject({ phase: 'lobby', endsTick: 0 });

  const ann = await visit(url);
  await ready(ann);
  await until(() => isPlaying(bot, { name: 'sprint' }));
  await ann.leave();
  await reach(bot, 'lobby');
  await until(() => bot.mapId === 'island');
});
