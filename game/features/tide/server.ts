import { NO_WATER, Refusal } from '@tidewake/schema';
import { defineServer, snapHero, type Player } from '@tidewake/server-core';
import { depthAt } from '@tidewake/sim';
import { z } from 'zod';
import { stepSubmersion } from './server/submersion.ts';
import { TIDE_DEPOSIT, isTidal, tide } from './shared.ts';
import { tideAt, tideCourse } from './shared/clock.ts';

export default defineServer(tide, {
  map: {
    water(world) {
      const { lowLevel, highLevel, sweepDepth } = tide.configOf(world);
      return { lowLevel, highLevel, wadeDepth: sweepDepth };
    },
  },
  setup(realm, { config, state }) {
    const swimmerOf = realm.keep('tide', z.object({ submergedSteps: z.int().default(0) }));
    const setAshore = (player: Player) =>
      snapHero(realm, player, TIDE_DEPOSIT, realm.island.nearestShore(player.motion.x, player.motion.z));

    const moveSea = () => isTidal(realm.island) && realm.moveWater(tideCourse(config, state.mode));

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

    return {
      api: { setAshore, now: () => tideAt(realm.nowMs / 1000, config, state.mode) },
      tickPlayer(player) {
        const { motion } = player;
        if (player.vitals.safeSteps > 0) return;
        const isDry = motion.map !== 0 || (motion.grounded && motion.y > realm.waterLevel);
        const depth = isDry ? NO_WATER : depthAt(realm, motion);
        if (stepSubmersion(swimmerOf(player), player.vitals.life === 'alive', depth, config))
          setAshore(player);
      },
    };
  },
});
