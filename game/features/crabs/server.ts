import { Refusal, writePose, type Vec3 } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import combatServer from '../combat/server.ts';
import type { Foe } from '../combat/server/foes.ts';
import flatsServer from '../flats/server.ts';
import { scatter } from '../flats/shared/drifts.ts';
import { stepCrab } from './server/step-crab.ts';
import { Crab, crabs } from './shared.ts';
import {
  burrowCrab,
  createCrab,
  hitCrab,
  isCrabLeaving,
  isPinched,
  lookForPrey,
  type CrabMind,
} from './shared/crab.ts';

const TICKS_PER_LOOK = 6;

/** Brings crabs up as the sea leaves their spots, and runs them until they die or dig in. */
export default defineServer(crabs, {
  setup(realm, { config: rules, state, use }) {
    const { foes, strikeHero } = use(combatServer);
    const { onEbb, onFlood } = use(flatsServer);
    const live = new Map<CrabMind, { id: string; shown: Crab; foe: Foe }>();
    const buried = new Set<Vec3>();
    let count = 0;

    function spawn(at: Vec3): void {
      const crab = createCrab(at, Math.random() * 2 * Math.PI, rules);
      const foe: Foe = {
        at: crab,
        radius: rules.radius,
        hit({ motion }, damage) {
          if (isCrabLeaving(crab.mode)) return false;
          hitCrab(crab, motion, damage, rules);
          return crab.mode === 'dead';
        },
      };
      const id = (count++).toString(36);
      const shown = new Crab();
      live.set(crab, { id, shown, foe });
      foes.add(foe);
      state.live.set(id, shown);
    }

    const heroesOnIsland = () => [...realm.players.values()].filter(({ motion }) => motion.map === 0);

    function pinch(crab: CrabMind): void {
      for (const player of heroesOnIsland()) {
        if (isPinched(crab, player.motion, realm)) strikeHero(player, rules.pinchDamage);
      }
    }

    function loseSightOf({ motion }: Player): void {
      for (const crab of live.keys()) if (crab.prey === motion) crab.prey = undefined;
    }

    realm.nearby.push(state.live);
    foes.summons.set('crab', ({ x, z, map }) => {
      if (map || !realm.island.hasTerrain) throw new Refusal("Crabs keep to the first map's terrain.");
      spawn({ x, y: realm.island.heightAt(x, z), z });
    });
    onEbb((ebb) => {
      for (const spot of scatter(ebb, rules.perTide, Math.random)) buried.add(spot);
    });
    onFlood(() => {
      buried.clear();
      for (const crab of live.keys()) burrowCrab(crab);
    });

    return {
      tick() {
        if (realm.tick % TICKS_PER_LOOK === 0) {
          for (const spot of buried) if (spot.y >= realm.waterLevel && buried.delete(spot)) spawn(spot);
          const heroes = heroesOnIsland().map(({ motion }) => motion);
          for (const crab of live.keys()) lookForPrey(crab, heroes, rules);
        }
        for (const [crab, { id, foe }] of live) {
          const outcome = stepCrab(crab, live.keys(), realm);
          if (outcome === 'pinch') pinch(crab);
          if (outcome !== 'gone') continue;
          live.delete(crab);
          foes.delete(foe);
          state.live.delete(id);
        }
      },

      publish() {
        for (const [crab, { shown }] of live) {
          writePose(shown, crab.x, crab.z, crab.yaw);
          shown.mode = crab.mode;
          shown.health = Math.ceil(crab.health);
        }
      },

      leave: loseSightOf,
      crossed: loseSightOf,
    };
  },
});
