import { Refusal } from '@tidewake/schema';
import { depthAt, stepSubmersion } from '@tidewake/sim';
import { z } from 'zod';
import { snapHero } from '../movement/snap.ts';
import type { CreateSystem } from '../room/system.ts';

/** Sets heroes who are out of their depth down on the nearest shore. */
export const tide: CreateSystem = (realm) => {
  const swimmerOf = realm.keep('tide', z.object({ submergedSteps: z.int().default(0) }));

  realm.commands.set('tide', {
    usage: 'tide low|high|auto',
    run(_player, [mode]) {
      if (mode !== 'low' && mode !== 'high' && mode !== 'auto')
        throw new Refusal('Say tide low, tide high or tide auto.');
      realm.state.tideMode = mode;
    },
  });

  return {
    tickPlayer(player) {
      const { motion } = player;
      const depth = depthAt(realm, motion);
      if (stepSubmersion(swimmerOf(player), player.vitals.life === 'alive', depth, realm.world.tide)) {
        snapHero(realm, player, 'TideDeposit', realm.island.nearestShore(motion.x, motion.z));
      }
    },
  };
};
