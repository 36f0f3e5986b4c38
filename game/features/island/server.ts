import { FIRST_MAP, STEP_SECONDS, seedOf } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { createNoise, dryHeight, heal } from '@tidewake/sim';
import { pitchCamp } from './server/camp.ts';
import { buildJetty } from './server/jetty.ts';
import { Site } from './server/site.ts';
import { plannedCamp, shapeTerrain } from './server/terrain.ts';
import { scatterWilds } from './server/wilds.ts';
import { strandWreck } from './server/wreck.ts';
import { USUAL_SEA, isInCamp, island } from './shared.ts';
import { layTrails } from './shared/trails.ts';

export default defineServer(island, {
  map: {
    water: (world, before) => before ?? (world.island.water === false ? undefined : USUAL_SEA),
    ground: (world, water = USUAL_SEA) => ({ ground: shapeTerrain(world, water), home: plannedCamp(world) }),
    decorate(map) {
      const { world, ground, home, water = USUAL_SEA } = map;
      if (map.id !== FIRST_MAP || !map.hasTerrain || !island.keysOf(world).island.scenery) return undefined;
      const site = new Site(map);
      const trails = layTrails(ground, home, dryHeight(water), createNoise(seedOf(world.island) + 4));
      pitchCamp(site, dryHeight(water));
      const landing = trails[0]?.at(-1) ?? home;
      strandWreck(site, landing, water);
      const jetty = buildJetty(map, landing, water);
      scatterWilds(site, trails, world, water);
      return { scenery: site.pieces, trails, jetty };
    },
  },
  setup(realm) {
    if (!realm.liveMaps.includes(realm.island)) return undefined;
    const healthPerStep = island.keysOf(realm.world).vitals.campHealPerSecond * STEP_SECONDS;
    return {
      tickPlayer({ motion, vitals }) {
        if (isInCamp(realm, motion)) heal(vitals, healthPerStep, realm.world.vitals);
      },
    };
  },
});
