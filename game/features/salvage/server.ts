import { RESPAWN, Refusal } from '@tidewake/schema';
import { defineServer, perPlayer, type Player } from '@tidewake/server-core';
import { depthAt, floorUnder, pointAhead } from '@tidewake/sim';
import { z } from 'zod';
import combatServer from '../combat/server.ts';
import flatsServer from '../flats/server.ts';
import { isInCamp } from '../island/shared.ts';
import tideServer from '../tide/server.ts';
import { TIDE_DEPOSIT, isTidal, tide } from '../tide/shared.ts';
import { Carrier } from './server/carrier.ts';
import { Hoards } from './server/hoards.ts';
import { PickupGrid } from './server/pickup-grid.ts';
import type { PurseEvents } from './server/purse.ts';
import { Spoils } from './server/spoils.ts';
import { migrations } from './server/tables.ts';
import { toll } from './server/tolls.ts';
import { washUp, type Loot } from './server/wash-up.ts';
import { SALVAGE_KINDS, salvage, scrapRequest, type LossCause } from './shared.ts';

const DROP_DISTANCE = 3;
const TOLLED_SNAPS: Partial<Record<string, LossCause>> = { [TIDE_DEPOSIT]: 'tide', [RESPAWN]: 'death' };

const kept = z.object({
  owed: z.array(toll).default(() => []),
  /** Where the hero chose to leave, if the tide reaches there, and the height of that ground. */
  leftAt: z.object({ x: z.number(), z: z.number(), height: z.number() }).optional(),
});

/** Washes things up, lets heroes carry them home, and takes the toll of the tide and of death. */
export default defineServer(salvage, {
  migrations,
  setup(realm, { config: rules, state, use }) {
    const { island: map, world, services } = realm;
    const sea = { ...tide.configOf(world), ...use(tideServer) };
    const { onEbb, onFlood } = use(flatsServer);
    const events: PurseEvents = { banking: realm.createEvent(), banked: realm.createEvent() };
    const pickups = new PickupGrid(state.pickups, rules.pickUpRadius, realm.maps);
    const hoards = new Hoards(realm.liveMaps, pickups, services.items);
    const spoils = new Spoils(realm.maps, pickups);
    const keptFor = realm.keep('salvage', kept);
    const carrierOf = perPlayer(
      (player) => new Carrier(realm, player, pickups, hoards, keptFor(player).owed, events),
    );

    realm.nearbyFixed.push(state.pickups);
    onEbb((ebb) => {
      hoards.restock();
      for (const find of washUp(ebb, realm.players.size, services.items, rules, Math.random))
        pickups.put(find);
    });
    onFlood(() => pickups.clear((lying) => !hoards.markerOf(lying) && !spoils.isDry(lying)));
    use(combatServer).onDefeat(({ at }) => spoils.drop(at));
    realm.answer(scrapRequest, (player, { uid, count }) => carrierOf(player).purse.scrap(uid, count));

    realm.commands.set('drop', {
      usage: `drop ${SALVAGE_KINDS.join('|')}|ITEM_ID`,
      run({ motion }, [name = '']) {
        const kind = SALVAGE_KINDS.find((each) => each === name);
        if (!kind && !services.items.has(name)) {
          throw new Refusal('Say what: {kinds}, or an id from items.json.', {
            kinds: SALVAGE_KINDS.join(', '),
          });
        }
        const loot: Loot = kind ? { kind } : { kind: 'gear', item: name };
        const at = { ...pointAhead(motion, motion.yaw, DROP_DISTANCE), y: motion.y, map: motion.map };
        realm.around(at).island.pushOut(at, world.movement.radius);
        pickups.put({ ...loot, ...at });
      },
    });

    function isCaughtByTide({ motion, vitals }: Player): boolean {
      const depth = depthAt(realm, motion);
      return vitals.life === 'alive' && depth > (sea.now().phase === 'rising' ? 0 : sea.sweepDepth);
    }

    /** Ground of another height is another map's, where the hero is not to blame for the water. */
    function wasFloodedOut(player: Player): boolean {
      const { leftAt } = keptFor(player);
      if (!leftAt || map.heightAt(leftAt.x, leftAt.z) !== leftAt.height) return false;
      return depthAt(realm, leftAt) > sea.sweepDepth && isInCamp(realm, player.motion);
    }

    // Neither leaving nor coming back is a way round the tide. One who leaves fallen comes back dead, and pays then.
    return {
      api: { onBanking: events.banking.on, onBanked: events.banked.on },
      snapped(player, reason) {
        if (TOLLED_SNAPS[reason]) carrierOf(player).tolls.owe(TOLLED_SNAPS[reason]);
      },
      join(player) {
        const { tolls } = carrierOf(player);
        carrierOf(player).open();
        tolls.collect();
        if (wasFloodedOut(player)) tolls.owe('tide');
        delete keptFor(player).leftAt;
      },

      // After a stall, one tick takes several steps, which can carry a hero right past a pick-up.
      stepped: (player) => carrierOf(player).step(),
      tickPlayer: (player) => carrierOf(player).step(),

      publish() {
        for (const player of realm.players.values()) carrierOf(player).waits.publish();
      },

      leave(player, why) {
        const { motion } = player;
        if (why !== 'left' || !isTidal(realm.around(motion).island)) return;
        if (!carrierOf(player).isEmptyHanded && isCaughtByTide(player)) {
          sea.setAshore(player);
        }
        const height = map.heightAt(motion.x, motion.z);
        if (floorUnder(map, motion) < Math.min(sea.highLevel, height + 1) && !isInCamp(realm, motion)) {
          keptFor(player).leftAt = { x: motion.x, z: motion.z, height };
        }
      },
    };
  },
});
