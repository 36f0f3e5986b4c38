import { NO_WATER, Refusal } from '@tidewake/schema';
import { defineServer, snapHero, type Player } from '@tidewake/server-core';
import { depthAt } from '@tidewake/sim';
import { z } from 'zod';
import { isCaught, stepSubmersion } from './server/submersion.ts';
import { TIDE_DEPOSIT, TIDE_RESCUE, isTidal, tide } from './shared.ts';
import { tideAt, tideCourse } from './shared/clock.ts';

const kept = z.object({
  submergedSteps: z.int().default(0),
  isCaught: z.boolean().default(false),
  /** Their last room was one without the sea. */
  wasInland: z.boolean().default(false),
});

export default defineServer(tide, {
  map: {
    water(world) {
      const { lowLevel, highLevel, sweepDepth } = tide.configOf(world);
      return { lowLevel, highLevel, wadeDepth: sweepDepth };
    },
  },
  setup(realm, { config, state }) {
    const swimmerOf = realm.keep('tide', kept);
    const release = (player: Player) => Object.assign(swimmerOf(player), kept.parse({}));

    function setAshore(player: Player, reason = TIDE_DEPOSIT): void {
      release(player);
      snapHero(realm, player, reason, realm.island.nearestShore(player.motion.x, player.motion.z));
    }

    function depthOf({ motion }: Player): number {
      const isDry = motion.map !== 0 || (motion.grounded && motion.y > realm.waterLevel);
      return isDry ? NO_WATER : depthAt(realm, motion);
    }

    const api = { setAshore, now: () => tideAt(realm.nowMs / 1000, config, state.mode) };
    const isLive = realm.liveMaps.includes(realm.island);
    const moveSea = () => isLive && isTidal(realm.island) && realm.moveWater(tideCourse(config, state.mode));

    moveSea();
    realm.commands.set('tide', {
      usage: 'tide low|high|auto',
      run(_player, [mode]) {
        if (mode !== 'low' && mode !== 'high' && mode !== 'auto')
          throw new Refusal('Say tide low, tide high or tide auto.');
        state.mode = mode;
        moveSea();
      },
    });

    if (!isLive) return { api, join: (player) => void (release(player).wasInland = true) };

    return {
      api,
      // Each room has its own tide. One that is lower than the last room's does not rescue a hero whom that had caught.
      join(player) {
        const [swimmer, depth] = [swimmerOf(player), depthOf(player)];
        if (player.motion.alive && isTidal(realm.around(player.motion).island)) {
          if (swimmer.wasInland && depth > 0) setAshore(player, TIDE_RESCUE);
          else if (swimmer.isCaught && depth <= config.sweepDepth) setAshore(player);
        }
        swimmer.wasInland = false;
      },
      tickPlayer(player) {
        if (player.vitals.safeSteps > 0) return;
        const [swimmer, depth] = [swimmerOf(player), depthOf(player)];
        const alive = player.vitals.life === 'alive';
        // In the air over deep water the count waits: a flight adds nothing to it, and a hop does not reset it.
        if (alive && depth > config.sweepDepth && player.motion.y > realm.waterLevel) return;
        if (stepSubmersion(swimmer, alive, depth, config)) setAshore(player);
        swimmer.isCaught = isCaught(swimmer, depth - (realm.waterLevel - config.lowLevel), config);
      },
      leave(player, why) {
        if (why === 'left' || why === 'travel') release(player);
      },
    };
  },
});
