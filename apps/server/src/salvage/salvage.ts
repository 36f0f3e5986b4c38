import { Refusal, SALVAGE_KINDS, scrapRequest, type LossCause, type SnapReason } from '@tidewake/schema';
import { depthAt, isInCamp, pointAhead, washUp, type Loot } from '@tidewake/sim';
import { snapHero } from '../movement/snap.ts';
import { perPlayer, type Player } from '../room/player.ts';
import type { CreateSystem } from '../room/system.ts';
import { Carrier } from './carrier.ts';
import { Ground } from './ground.ts';

const DROP_DISTANCE = 3;

/** Washes things up, lets heroes carry them home, and takes the toll of the tide and of death. */
export const salvage: CreateSystem = (realm) => {
  const { island, world, services } = realm;
  const rules = world.salvage;
  const ground = new Ground(realm.state.pickups, rules.pickUpRadius);
  const carrierOf = perPlayer((player) => new Carrier(realm, player, ground));
  const tolls: Partial<Record<SnapReason, LossCause>> = { TideDeposit: 'tide', DeathRespawn: 'death' };

  realm.nearby.push(realm.state.pickups);
  realm.events.on('ebb', (ebb) => {
    for (const find of washUp(ebb, realm.players.size, services.items, rules, Math.random)) ground.put(find);
  });
  realm.events.on('flood', () => ground.clear());
  realm.events.on('defeat', ({ x, z }) => ground.put({ kind: 'pearl', x, z }));
  realm.events.on('snap', (player, reason) => {
    if (tolls[reason]) carrierOf(player).owe(tolls[reason]);
  });
  realm.answer(scrapRequest, (player, { uid }) => carrierOf(player).purse.scrap(uid));

  realm.commands.set('drop', {
    usage: `drop ${SALVAGE_KINDS.join('|')}|ITEM_ID`,
    run({ motion }, [name = '']) {
      const kind = SALVAGE_KINDS.find((each) => each === name);
      if (!kind && !services.items.has(name)) {
        throw new Refusal(`Say what: ${SALVAGE_KINDS.join(', ')}, or an id from items.json.`);
      }
      const loot: Loot = kind ? { kind } : { kind: 'gear', item: name };
      const at = pointAhead(motion, motion.yaw, DROP_DISTANCE);
      island.pushOut(at, world.movement.radius);
      ground.put({ ...loot, ...at });
    },
  });

  function isCaughtByTide({ motion, vitals }: Player): boolean {
    const depth = depthAt(realm, motion);
    return vitals.life === 'alive' && depth > (realm.tide.phase === 'rising' ? 0 : world.tide.sweepDepth);
  }

  // Neither leaving nor coming back is a way round the tide. One who leaves fallen comes back dead, and pays then.
  return {
    join(player) {
      const { place } = player.stored;
      const leftBelowTideLine = place && island.heightAt(place.x, place.z) < world.tide.highLevel;
      const carriedHome = leftBelowTideLine && !isInCamp(realm, place) && isInCamp(realm, player.motion);
      if (carriedHome) carrierOf(player).owe('tide');
    },

    tickPlayer: (player) => carrierOf(player).step(),

    leave(player) {
      if (!realm.closing && player.own.carried > 0 && isCaughtByTide(player)) {
        snapHero(realm, player, 'TideDeposit', island.nearestShore(player.motion.x, player.motion.z));
      }
    },
  };
};
