import { STEP_SECONDS } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { createNoise, dryHeight, heal } from '@tidewake/sim';
import { pitchCamp } from './server/camp.ts';
import { Site } from './server/site.ts';
import { plannedCamp, shapeTerrain } from './server/terrain.ts';
import { scatterWilds } from './server/wilds.ts';
import { USUAL_SEA, isInCamp, island } from './shared.ts';
import { layTrails } from './shared/trails.ts';

export default defineServer(island, {
  map: {
    water: (world, before) => before ?? (world.island.water === false ? undefined : USUAL_SEA),
    ground: (world, water = USUAL_SEA) => ({ ground: shapeTerrain(world, water), home: plannedCamp(world) }),
    decorate(map) {
      const { world, ground, home, water = USUAL_SEA } = map;
      if (!island.keysOf(world).island.scenery) return { scenery: [], trails: [] };
      const site = new Site(map);
      const trails = layTrails(ground, home, dryHeight(water), createNoise(world.island.seed + 4));
      pitchCamp(site, dryHeight(water));
      scatterWilds(site, trails, world, water);
      return { scenery: site.pieces, trails };
    },
  },
  setup(realm) {
    const healthPerStep = island.keysOf(realm.world).vitals.campHealPerSecond * STEP_SECONDS;
    return {
      tickPlayer({ motion, vitals }) {
        if (isInCamp(realm, motion)) heal(vitals, healthPerStep, realm.world.vitals);
      },
    };
  },
});
