import type { Connection } from '@tidewake/netcode';
import { TICK_HZ } from '@tidewake/schema';
import { TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import {
  closeEmptyRooms,
  displace,
  launchGame,
  newIdentity,
  noticesOf,
  serverSide,
  until,
  visit,
  waitTicks,
} from '@tidewake/tools/testing';
import { failWrites, runSql, writeSql, type Identity } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { isWithheld, salvage } from '../shared.ts';
import { NOTHING_WASHED_UP, lying } from './carrying.ts';

const TIDE_SECONDS = 50 + 25 + 20 + 20;
const HOARD = { x: 3, y: -5, z: 3 };
const at = [HOARD.x, HOARD.y, HOARD.z];

const server = await launchGame({
  features: [salvage],
  files: await twoMapFiles(),
  world: {
    ...NOTHING_WASHED_UP,
    ...TWO_MAPS,
    maps: {
      cellar: {
        ...TWO_MAPS.maps.cellar,
        markers: ['gear', 'chest', 'chest'].map((kind) => ({ type: 'loot', kind, at })),
      },
    },
  },
  args: ['--log-level=silent'],
});

const haul = ({ own, bag }: Connection) => ({ carried: salvage.ownOf(own).carried, bag: bag.length });
const withheldFrom = (hero: Connection) => [...lying(hero).keys()].map((key) => isWithheld(hero.own, key));

async function standOnHoard(hero: Connection) {
  await hero.command('map cellar');
  displace(hero, HOARD);
  await waitTicks(hero, 12);
}

/** A hero who has taken the hoard, left, and is back on it in a new room. */
async function returnToHoard(identity: Identity, whileAway?: () => Promise<void>) {
  const first = await visit(server.url, identity);
  await standOnHoard(first);
  expect(haul(first)).toEqual({ carried: 16, bag: 4 });
  await first.leave();
  await closeEmptyRooms();
  await whileAway?.();
  const hero = await visit(server.url, identity);
  const notices = noticesOf(hero);
  await waitTicks(hero, 12);
  return { hero, notices };
}

it('opens a new room stocked, for anybody but the hero who has just taken from those markers', async () => {
  const { hero, notices } = await returnToHoard(newIdentity());
  expect(haul(hero)).toEqual({ carried: 16, bag: 4 });
  expect(withheldFrom(hero)).toEqual([true, true, true]);
  expect(notices).toEqual([
    expect.stringMatching(/^You took what was here. There is more for you in 11\d s/),
  ]);

  const friend = await visit(server.url);
  expect(withheldFrom(friend)).toEqual([false, false, false]);
  await standOnHoard(friend);
  expect(haul(friend)).toEqual({ carried: 16, bag: 4 });
});

it('lets them take again after the length of a tide, of which the time away is a part', async () => {
  const { hero } = await returnToHoard(newIdentity(), () =>
    writeSql(server.database, 'update salvage_looted set taken_ms = taken_ms - 60000'),
  );
  const { realm } = serverSide(hero);
  realm.tick += (TIDE_SECONDS - 60 - 4) * TICK_HZ;
  await waitTicks(hero, 6);
  expect(haul(hero)).toEqual({ carried: 16, bag: 4 });
  realm.tick += 4 * TICK_HZ;
  await until(() => haul(hero).carried === 32 && haul(hero).bag === 5);
});

it('gives nothing when the taking cannot be stored', async () => {
  const hero = await visit(server.url);
  await failWrites(server.database, 'insert on salvage_looted');
  await standOnHoard(hero);
  expect([haul(hero), lying(hero).size]).toEqual([{ carried: 0, bag: 3 }, 3]);
  expect(runSql(server.database, 'select * from salvage where hero_id = ?', hero.hero.id)).toEqual([]);
});
