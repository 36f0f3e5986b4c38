import { Refusal, SALVAGE_KINDS, scrapRequest, type LossCause, type SnapReason } from '@tidewake/schema';
import { depthAt, isInCamp, pointAhead, washUp, type Loot } from '@tidewake/sim';
import { z } from 'zod';
import { snapHero } from '../movement/snap.ts';
import { perPlayer, type Player } from '../room/player.ts';
import type { CreateSystem } from '../room/system.ts';
import { Carrier } from './carrier.ts';
import { Ground } from './ground.ts';
import { toll } from './tolls.ts';

const DROP_DISTANCE = 3;

const kept = z.object({
  owed: z.array(toll).default(() => []),
  /** Where the hero chose to leave, if the tide reaches there, and the height of that ground. */
  leftAt: z.object({ x: z.number(), z: z.number(), height: z.number() }).optional(),
});

/** Washes things up, lets heroes carry them home, and takes the toll of the tide and of death. */
export const salvage: CreateSystem = (realm) => {
  const { island, world, services } = realm;
  const rules = world.salvage;
  const ground = new Ground(realm.state.pickups, rules.pickUpRadius);
  const keptFor = realm.keep('salvage', kept);
  const carrierOf = perPlayer((player) => new Carrier(realm, player, ground, keptFor(player).owed));
  const causes: Partial<Record<SnapReason, LossCause>> = { TideDeposit: 'tide', DeathRespawn: 'death' };

  realm.nearby.push(realm.state.pickups);
  realm.events.on('ebb', (ebb) => {
    for (const find of washUp(ebb, realm.players.size, services.items, rules, Math.random)) ground.put(find);
  });
  realm.events.on('flood', () => ground.clear());
  realm.events.on('defeat', (at) => ground.put({ kind: 'pearl', x: at.x, z: at.z }));
  realm.events.on('snap', (player, reason) => {
    if (causes[reason]) carrierOf(player).tolls.owe(causes[reason]);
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

  /** Ground of another height is another map's, where the hero is not to blame for the water. */
  function wasFloodedOut(player: Player): boolean {
    const { leftAt } = keptFor(player);
    if (!leftAt || island.heightAt(leftAt.x, leftAt.z) !== leftAt.height) return false;
    return depthAt(realm, leftAt) > world.tide.sweepDepth && isInCamp(realm, player.motion);
  }

  // Neither leaving nor coming back is a way round the tide. One who leaves fallen comes back dead, and pays then.
  return {
    join(player) {
      const { tolls } = carrierOf(player);
      tolls.collect();
      if (wasFloodedOut(player)) tolls.owe('tide');
      delete keptFor(player).leftAt;
    },

    tickPlayer: (player) => carrierOf(player).step(),

    leave(player, why) {
      if (why !== 'left') return;
      const { motion } = player;
      if (!carrierOf(player).isEmptyHanded && isCaughtByTide(player)) {
        snapHero(realm, player, 'TideDeposit', island.nearestShore(motion.x, motion.z));
      }
      const height = island.heightAt(motion.x, motion.z);
      if (height < world.tide.highLevel && !isInCamp(realm, motion)) {
        keptFor(player).leftAt = { x: motion.x, z: motion.z, height };
      }
    },
  };
};
