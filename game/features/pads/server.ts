import { defineServer, perPlayer } from '@tidewake/server-core';
import { layOutPads } from './server/lay-out.ts';
import { pads, thrownEvent } from './shared.ts';

export default defineServer(pads, {
  map: {
    decorate(map) {
      const all = layOutPads(map);
      return all.length > 0 ? all : undefined;
    },
  },

  setup(realm) {
    if (!realm.liveMaps.some((map) => pads.layoutOf(map))) return undefined;
    const toldOf = perPlayer(({ motion }) => ({ throws: pads.motionOf(motion).padThrows }));

    return {
      join: (player) => void toldOf(player),
      tickPlayer(player) {
        const { motion } = player;
        const [told, throws] = [toldOf(player), pads.motionOf(motion).padThrows];
        if (told.throws === throws) return;
        told.throws = throws;
        realm.announceNear(motion, thrownEvent, { x: motion.x, y: motion.y, z: motion.z }, player);
      },
    };
  },
});
