import { createBrain } from '@tidewake/bot-core';
import { floorUnder, groundDistance, wound } from '@tidewake/sim';
import {
  displace,
  launchGame,
  newIdentity,
  serverSide,
  sleep,
  startLink,
  until,
  visit,
  worldWith,
  type Visitor,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { combat } from '../../combat/shared.ts';
import { NO_TEAM, isPlaying, matches, readyRequest, teamOf } from '../../matches/shared.ts';
import fightBot from '../bot.ts';
import fightServer from '../server.ts';
import { pads } from '../../pads/shared.ts';
import { fight, knockoutEvent, leaderOf, rivalsOf } from '../shared.ts';

const DAMAGE = 20;

const { url } = await launchGame({
  projectData: true,
  world: {
    matches: {
      rounds: [{ mode: 'fight', map: 'arena' }],
      startSeconds: 0.1,
      loadingSeconds: 60,
      countdownSeconds: 0.3,
    },
    fight: { scoreToWin: 2, shieldSeconds: 0.8 },
    combat: { weapons: { blaster: { damage: DAMAGE } } },
    vitals: { maxHealth: 100, deadSeconds: 0.2 },
  },
});

const sideOf = (hero: Visitor) => serverSide(hero).player;
const healthOf = (hero: Visitor) => sideOf(hero).vitals.health;
const scoresOf = (hero: Visitor) => [...fight.stateOf(hero.state).scores];
const isShielded = (hero: Visitor) => fight.heroOf(sideOf(hero).hero).isShielded;

/** Plays up to "Go!", and gives the heroes by team. */
async function startFight(...heroes: Visitor[]): Promise<[Visitor[], Visitor[]]> {
  await Promise.all(heroes.map((hero) => hero.request(readyRequest, { isReady: true })));
  await until(() =>
    heroes.every((hero) => isPlaying(hero, fight) && matches.stateOf(hero.state).phase === 'round'),
  );
  await until(() => !heroes.some(isShielded));
  const inTeam = (team: number) => heroes.filter(({ state, hero }) => teamOf(state, hero.id) === team);
  return [inTeam(0), inTeam(1)];
}

async function place(...spots: [hero: Visitor, x: number, y: number, z: number][]) {
  for (const [hero, x, y, z] of spots) displace(hero, { x, y, z });
  await sleep(400);
}

/** Fires once at where the shooter's screen shows the target, and waits for the shot to land. */
async function shoot(shooter: Visitor, target: Visitor) {
  const { strikes } = combat.motionOf(shooter.motion);
  await until(
    () => {
      if (combat.motionOf(shooter.motion).strikes !== strikes) return true;
      const [from, to] = [shooter.motion, shooter.heroes.get(target.hero.id).position];
      const aimPitch = Math.atan2(to.y - from.y, groundDistance(from, to));
      shooter.setIntent({ attack: true, aim: { x: to.x - from.x, z: to.z - from.z }, aimPitch });
      return false;
    },
    { everyMs: 1 },
  );
  shooter.setIntent({ attack: false });
  await sleep(300);
}

it('names the leader, and nobody in a draw', () => {
  expect(leaderOf([3, 5])).toBe(1);
  expect(leaderOf([4, 4])).toBe(NO_TEAM);
});

it('counts as rivals only the other teams that have members', () => {
  expect(
    rivalsOf(
      0,
      [0, 2, 2, NO_TEAM].map((team) => ({ team })),
    ),
  ).toEqual([2]);
});

it('leaves a hero in the lobby the weapon that another feature has given them', async () => {
  const { realm, player } = serverSide(await visit(url));
  const { tick } = realm;
  combat.heroOf(player.hero).weapon = 'blaster';
  await until(() => realm.tick > tick + 1);
  expect(combat.heroOf(player.hero).weapon).toBe('blaster');
});

it('hurts enemies in the round, and nobody in the lobby or on the same team', async () => {
  const heroes = [await visit(url), await visit(url), await visit(url)];
  heroes[0].setIntent({ attack: true });
  await sleep(200);
  expect(combat.motionOf(sideOf(heroes[0]).motion).strikes).toBe(0);
  heroes[0].setIntent({ attack: false });

  const [[shooter, friend], [enemy]] = await startFight(...heroes);
  await place([shooter, -12, 0, 0], [friend, -9, 0, 0], [enemy, -6, 0, 0]);
  await shoot(shooter, friend);
  expect([healthOf(friend), healthOf(enemy)]).toEqual([100, 100 - DAMAGE]);
});

it('credits a push over the edge, shields a hero who is back, and ends at the winning score', async () => {
  const [[shooter], [enemy]] = await startFight(await visit(url), await visit(url));
  const feed = [];
  enemy.on(knockoutEvent, (knockout) => feed.push(knockout));
  await place([shooter, -6, 0, 6.5], [enemy, -12, 0, 6.5]);
  await shoot(shooter, enemy);
  await until(() => enemy.hero.life === 'dead');
  displace(shooter, { x: 11, y: 0, z: 0 });
  await until(() => enemy.hero.life === 'alive');
  expect(feed).toEqual([{ id: enemy.hero.id, by: shooter.hero.id }]);
  expect(scoresOf(enemy)).toEqual([1, 0]);
  expect(sideOf(enemy).motion.x).toBeCloseTo(15, 0);

  await sleep(200);
  await shoot(shooter, enemy);
  expect(healthOf(enemy)).toBe(100);
  await until(() => !isShielded(enemy));
  sideOf(enemy).vitals.health = 1;
  await shoot(shooter, enemy);

  const { phase, members } = matches.stateOf(enemy.state);
  expect(phase).toBe('scoreboard');
  expect(combat.heroOf(sideOf(shooter).hero).weapon).toBeUndefined();
  expect([shooter, enemy].map(({ hero }) => members.get(hero.id).points)).toEqual([2 + 5, 0]);
  // The round is over, so this is worth nothing.
  wound(sideOf(shooter).vitals, 100, shooter.data.world.vitals);
  await sleep(100);
  expect(scoresOf(enemy)).toEqual([2, 0]);
});

it('gives the other team a point for a fall, and shields one who comes back to the room', async () => {
  const identity = newIdentity();
  const [hero, other] = [await visit(url, identity), await visit(url)];
  await startFight(hero, other);
  const expected = teamOf(hero.state, hero.hero.id) === 0 ? [0, 1] : [1, 0];
  displace(hero, { x: 0, y: -6, z: 30 });
  await until(() => scoresOf(other).includes(1));
  await hero.leave();

  const again = await visit(url, identity);
  await until(() => isPlaying(again, fight) && isShielded(again));
  expect(scoresOf(again)).toEqual(expected);
});

it('hits a strafing target that is under the crosshair at 150 ms, from the floor and from the tower', async () => {
  const link = await startLink({ url, roundTripMs: 150 });
  onTestFinished(() => link.stop());
  const [[shooter], [target]] = await startFight(await visit(link.url), await visit(link.url));
  let way = 1;
  const strafing = setInterval(() => {
    if (Math.abs(target.motion.z) > 1.5) way = -Math.sign(target.motion.z);
    // Between shots, it makes up the ground that it has lost to knockback.
    target.setIntent({ move: { x: target.motion.x < -8 ? 1 : 0, z: way } });
  }, 30);
  onTestFinished(() => clearInterval(strafing));
  const seen = () => shooter.heroes.get(target.hero.id).position;

  const health = [];
  for (const [x, y] of [
    [-3, 0],
    [-2, 3.5],
  ]) {
    await place([shooter, x, y, 0], [target, -8, 0, 0]);
    for (let shot = 0; shot < 2; shot++) {
      await sleep(300);
      await until(() => seen().x > -8.5 && seen().y < 0.1 && Math.abs(seen().z) < 0.6);
      sideOf(target).vitals.health = 100;
      await shoot(shooter, target);
      health.push(healthOf(target));
    }
  }
  expect(health).toEqual(Array(4).fill(100 - DAMAGE));
});

it('has bots spare a player at their spawn, until that player hits someone', async () => {
  const [[person], [bot]] = await startFight(await visit(url), await visit(url));
  const brain = createBrain(bot, 1, [fightBot]);
  async function shootsBack(): Promise<boolean> {
    await place([bot, -10, 0, 0]);
    const thinking = setInterval(() => brain.think(performance.now()), 33);
    await sleep(600);
    clearInterval(thinking);
    bot.setIntent({ move: { x: 0, z: 0 }, attack: false });
    return combat.motionOf(bot.motion).strikes > 0;
  }
  expect(await shootsBack()).toBe(false);
  await place([bot, -10, 0, 0]);
  await shoot(person, bot);
  expect(await shootsBack()).toBe(true);
});

it('refuses a third team that has no spawn, and a weapon that does not exist', async () => {
  const { markers } = serverSide(await visit(url)).realm.maps.find(({ id }) => id === 'arena');
  const teams = ['a', 'b', 'c'].map((name) => ({ name, mark: name, tint: '#ffffff' }));
  const features = [matches, combat, pads, fight];
  const world = worldWith(features, { matches: { rounds: [{ mode: 'fight', map: 'arena' }], teams } });
  expect(() => fightServer.map.decorate({ id: 'arena', world, markers })).toThrow('a spawn named "team2"');
  expect(fightServer.check({ config: fight.configOf(world), world, features })).toEqual([
    { path: ['weapon'], message: '"blaster" is not in combat.weapons' },
  ]);
});

it('has an arena that is the same from both sides', async () => {
  const map = serverSide(await visit(url)).realm.maps.find(({ id }) => id === 'arena').still;
  const heights = new Set();
  for (let x = 0.13; x < 22; x += 0.5)
    for (let z = -12.07; z < 12; z += 0.5) {
      const height = floorUnder(map, { x, y: 9, z });
      expect(floorUnder(map, { x: -x, y: 9, z: -z })).toBeCloseTo(height, 3);
      heights.add(height);
    }
  expect([...heights]).toEqual(expect.arrayContaining([0, 2, 3.5]));
});
