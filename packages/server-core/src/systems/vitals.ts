import { RESPAWN, Refusal, STEP_MS } from '@tidewake/schema';
import { stepsIn, wound } from '@tidewake/sim';
import { createVitals, stepVitals } from '@tidewake/sim/internal';
import { freeSpotAt } from '../realm/free-spot.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { snapHero } from '../realm/snap.ts';
import type { EngineSystem } from '../realm/system.ts';
import { Rescues } from './rescues.ts';

/** Takes heroes through being downed, being helped up, dying and respawning. */
export function vitals(realm: EngineRealm): EngineSystem {
  const rules = realm.world.vitals;
  const rescues = new Rescues(realm);

  realm.commands.set('hurt', {
    usage: 'hurt N',
    run(player, [amount]) {
      if (!(Number(amount) > 0)) throw new Refusal('Say how much, as in: hurt 20.');
      wound(player.vitals, Number(amount), rules);
    },
  });

  return {
    tickPlayer(player) {
      const { home, body, index: map } = realm.maps[player.motion.map]!;
      const hasFallenOut = player.motion.y <= body.bottom && player.vitals.life !== 'dead';
      if (hasFallenOut) Object.assign(player.vitals, createVitals(0, rules));
      const help = rescues.step(player);
      if (help !== 'waiting' && stepVitals(player.vitals, help === 'helped', rules))
        snapHero(realm, player, RESPAWN, freeSpotAt(realm, { ...home, map }, player));
      player.motion.alive = player.vitals.life === 'alive';
    },

    leave(player, why) {
      const { vitals: now } = player;
      if (why !== 'shutdown') rescues.end(player);
      // A downed hero who leaves the game dies, so that leaving cannot save them.
      if (why === 'left' && now.life === 'downed') Object.assign(now, createVitals(0, rules));
    },

    publish() {
      for (const { hero, vitals: now } of realm.players.values()) {
        hero.health = Math.ceil(now.health);
        hero.life = now.life;
        hero.lifeEndsMs = now.life === 'alive' ? 0 : Math.round((realm.tick + now.stepsLeft) * STEP_MS);
        hero.revivePercent = Math.floor((100 * now.helpedSteps) / stepsIn(rules.reviveSeconds));
      }
    },
  };
}
