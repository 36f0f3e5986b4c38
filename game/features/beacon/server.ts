import { STEP_MS, TICK_HZ } from '@tidewake/schema';
import { defineServer, perPlayer, perProcess } from '@tidewake/server-core';
import { stepsIn } from '@tidewake/sim';
import pLimit from 'p-limit';
import salvageServer from '../salvage/server.ts';
import { migrations } from './server/migrations.ts';
import { placeBeacon } from './server/plinth.ts';
import { RecentRecord } from './server/recent-record.ts';
import { promiseRewards, raiseBeacon, readBeacon } from './server/records.ts';
import { Courier, drawRewards } from './server/rewards.ts';
import { beacon } from './shared.ts';

/** How often a room looks for what other rooms have banked. */
const TICKS_PER_READ = 2 * TICK_HZ;

/** The rooms of a process take their routine look from one read. */
const recentRecordOf = perProcess(({ storage }) => new RecentRecord(storage, TICKS_PER_READ * STEP_MS));

/** Shows the database's one beacon, raises it with what is banked here, and rewards this room when it is lit. */
export default defineServer(beacon, {
  migrations,
  map: { furnish: placeBeacon },
  setup(realm, { config: rules, state: shown, use }) {
    const { onBanking, onBanked } = use(salvageServer);
    const { storage, log } = realm.services;
    const courierOf = perPlayer((player) => new Courier(realm, player));
    const inOrder = pLimit(1);
    let litUntilTick = 0;
    let failing = false;

    async function read(): Promise<void> {
      const { round, progress, wasLit } = await storage.transaction(async (transaction) => {
        const record = await readBeacon(transaction);
        const lit = shown.round > 0 && record.round > shown.round;
        if (lit) await promiseRewards(transaction, drawRewards(realm, record.round - 1));
        return { ...record, wasLit: lit };
      });
      Object.assign(shown, { round, progress });
      failing = false;
      if (!wasLit) return;
      litUntilTick = realm.tick + stepsIn(rules.litSeconds);
      for (const player of realm.players.values()) courierOf(player).check();
    }

    /** Only a lighting has anything to write. The record may be older than what this room has read for itself. */
    async function glance(): Promise<void> {
      const { round, progress } = await recentRecordOf(realm).get();
      if (round === shown.round) shown.progress = Math.max(shown.progress, progress);
      else if (shown.round === 0) Object.assign(shown, { round, progress });
      else await read();
    }

    function refresh(look = read): void {
      if (inOrder.pendingCount > 0) return;
      inOrder(look).catch((error: unknown) => {
        if (!failing) log.error({ err: error }, 'The beacon could not be read');
        failing = true;
      });
    }

    // The rewards of the room that lights it commit with the deposit, so no crash can come between the two.
    onBanking((amount, also) =>
      also(async (transaction) => {
        const litRound = await raiseBeacon(transaction, amount, rules.goal);
        if (litRound !== undefined) await promiseRewards(transaction, drawRewards(realm, litRound));
      }),
    );
    onBanked(() => refresh());
    // A room without the beacon only follows it, so that its heroes get their gifts too.
    refresh(realm.liveMaps.includes(realm.island) ? read : glance);

    return {
      join: (player) => courierOf(player).check(),

      tick() {
        if (realm.tick % TICKS_PER_READ !== 0) return;
        refresh(glance);
        for (const player of realm.players.values()) courierOf(player).retry();
      },

      publish() {
        shown.lit = realm.tick < litUntilTick;
      },

      dispose: () => inOrder(() => {}),
    };
  },
});
