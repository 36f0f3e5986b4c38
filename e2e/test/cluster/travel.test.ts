import type { EngineConnection } from '@tidewake/netcode/internal';
import { TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import { newIdentity, uidOf, visit, type Visitor } from '@tidewake/tools/testing';
import pg from 'pg';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { belongings } from '../../src/belongings.ts';
import { until } from '../../src/index.ts';
import { query, startPostgres, startRedis } from '../../src/services.ts';
import { startBalancer } from './balancer.ts';
import { startClusterProcess } from './cluster.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

const setup = {
  features: [],
  world: { ...TWO_MAPS, privateRooms: true, rooms: { raid: { maps: ['cellar'] } } },
  files: await twoMapFiles(),
};

/** Holds back a client's next seat. Resolves, once it has come, with the function that lets the client take it. */
function holdSeat(hero: Visitor): Promise<() => void> {
  const { matchmaker } = (hero as EngineConnection)['link'];
  return new Promise((resolve) => {
    vi.spyOn(matchmaker, 'takeSeat').mockImplementationOnce(async (seat) => {
      await new Promise((release) => resolve(release));
      return matchmaker.takeSeat(seat);
    });
  });
}

const portOf = ({ room }) => Number(new URL(room.connection.url).port);

// Each hero is held at one step of their trip, so that a single kill strikes every step.
it.each([
  ['near', 'cellar'],
  ['far', 'cellar'],
  ['near', 'island'],
  ['far', 'island'],
])('loses and doubles nothing when the %s process is killed on the way to the %s', async (end, goal) => {
  const [redis, database] = await Promise.all([startRedis(), postgres.newDatabase()]);
  onTestFinished(() => redis.remove());
  const start = async () => {
    const server = await startClusterProcess({ redis: redis.url, database }, setup);
    onTestFinished(async () => {
      await server.kill();
      expect(server.output).not.toMatch(/unhandled|uncaught/i);
    });
    return server;
  };
  // A new room opens in the process with the fewest. So the main room is in the near one, and every cellar in the far one.
  const near = await start();
  for (const room of [undefined, 'new', 'new', 'new', 'new', 'new'])
    await (await visit(near.url, { ...newIdentity(), room })).leave();
  const far = await start();
  const url = await startBalancer([near, far]);
  const heroes: Visitor[] = [];
  for (let count = 0; count < 5; count++) heroes.push(await visit(url));
  const [arrived, seated, claiming, unsaved, asking] = heroes;
  await Promise.all(heroes.map((hero) => hero.equip(uidOf(hero, 'straw-hat'))));
  const had = heroes.map(belongings);
  const items = () => query(database, 'select uid, hero_id, slot from items order by uid');
  const rows = await items();
  const { roomCode } = arrived;
  const [from, to] = goal === 'cellar' ? [near, far] : [far, near];
  if (goal === 'island') await Promise.all(heroes.map((hero) => hero.command('map cellar')));
  expect(heroes.map(portOf)).toEqual(heroes.map(() => from.port));

  const locks = new pg.Client(database);
  await locks.connect();
  const lock = ({ hero }) => locks.query('select 1 from heroes where id = $1 for update', [hero.id]);
  const setOff = (hero: Visitor) => void hero.command(`map ${goal}`).catch(() => {});
  function setOffAndHold(hero) {
    setOff(hero);
    return holdSeat(hero);
  }

  await arrived.command(`map ${goal}`);
  expect(portOf(arrived)).toBe(to.port);
  const releases = await Promise.all([seated, claiming].map(setOffAndHold));
  await locks.query(`
    create function refuse() returns trigger language plpgsql as 'begin raise exception ''disk''; end';
    create trigger bad_disk before update on heroes for each row
      when (new.id = '${unsaved.hero.id}' and new.stay <> coalesce(old.stay, '') and new.stay like '%"arrival"%')
      execute function refuse()`);
  releases.push(await setOffAndHold(unsaved));
  await locks.query('begin');
  await Promise.all([lock(claiming), lock(asking)]);
  releases[1]();
  setOff(asking);
  const waiting = "select 1 from pg_stat_activity where wait_event_type = 'Lock'";
  await until(async () => (await query(database, waiting)).length >= 2, { everyMs: 50 });

  await (end === 'near' ? near : far).kill();
  await locks.query('commit; drop trigger bad_disk on heroes');
  await locks.end();
  for (const release of releases) release();

  const answers = (hero: Visitor) =>
    hero.command('hurt 1').then(
      () => true,
      () => false,
    );
  for (const hero of heroes) await until(() => answers(hero), { everyMs: 200 });
  await until(() => [arrived, seated, claiming].every(({ mapId }) => mapId === goal));
  expect(heroes.map(belongings)).toEqual(had);
  expect(await items()).toEqual(rows);
  // No room has kept a hero who is also at the other end.
  await until(() =>
    heroes.every(
      ({ mapId, roster }) =>
        roster.size === (mapId === 'cellar' ? 1 : heroes.filter((each) => each.mapId === 'island').length),
    ),
  );

  await Promise.all(heroes.map((hero) => hero.command('map island')));
  await until(() => heroes.every(({ roster }) => roster.size === heroes.length));
  expect(heroes.map((hero) => hero.roomCode)).toEqual(heroes.map(() => roomCode));
  expect(await items()).toEqual(rows);
});
