import type { Vec3 } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import creaturesServer from '../creatures/server.ts';
import { dismiss } from '../creatures/server/mind.ts';
import flatsServer from '../flats/server.ts';
import { scatter } from '../flats/shared/drifts.ts';
import { crabBehaviour } from './server/behaviour.ts';
import { CRAB, asCreature, crabs } from './shared.ts';

const TICKS_PER_LOOK = 6;

/** Brings crabs up as the sea leaves their spots, and has them dig in when it returns. */
export default defineServer(crabs, {
  setup(realm, { config, use }) {
    const { addKind, all } = use(creaturesServer);
    const { onEbb, onFlood } = use(flatsServer);
    const spawn = addKind(CRAB, asCreature(config), crabBehaviour(config));
    const buried = new Set<Vec3>();

    onEbb((ebb) => {
      for (const spot of scatter(ebb, config.perTide, Math.random)) buried.add(spot);
    });
    onFlood(() => {
      buried.clear();
      for (const creature of all()) if (creature.kind.id === CRAB) dismiss(creature);
    });

    return {
      tick() {
        if (realm.tick % TICKS_PER_LOOK !== 0) return;
        for (const spot of buried) if (spot.y >= realm.waterLevel && buried.delete(spot)) spawn(spot);
      },
    };
  },
});
