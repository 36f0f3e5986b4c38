import { Refusal, STEP_MS } from '@tidewake/schema';
import { resetVitals, stepsIn, wound } from '@tidewake/sim';
import { stepVitals } from '@tidewake/sim/internal';
import type { EngineRealm } from '../realm/realm.ts';
import type { EngineSystem } from '../realm/system.ts';
import { Rescues } from './rescues.ts';
import { respawn } from './respawn.ts';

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
      const { body } = realm.maps[player.motion.map]!;
      const isLost = player.motion.y <= body.bottom || player.motion.crushed;
      if (isLost && player.vitals.life !== 'dead') resetVitals(player.vitals, 0, rules);
      const help = rescues.step(player);
      const isWaiting = help === 'waiting' || (player.vitals.life === 'dead' && realm.travel.of(player));
      if (!isWaiting && stepVitals(player.vitals, help === 'helped', rules)) respawn(realm, player);
      player.motion.alive = player.vitals.life === 'alive';
    },

    leave(player, why) {
      const { vitals: now } = player;
      if (why !== 'shutdown') rescues.end(player);
      // A downed hero who leaves the game dies, so that leaving cannot save them.
      if (why === 'left' && now.life === 'downed') resetVitals(now, 0, rules);
    },

    publish() {
      for (const player of realm.players.values()) {
        const { hero, vitals: now } = player;
        if (now.extraHealth !== 0 || hero.maxHealth !== undefined) hero.maxHealth = player.maxHealth;
        rescues.publish(player);
        hero.health = Math.ceil(now.health);
        hero.life = now.life;
        hero.lifeEndsMs = now.life === 'alive' ? 0 : Math.round((realm.tick + now.stepsLeft) * STEP_MS);
        hero.revivePercent = Math.floor((100 * now.helpedSteps) / stepsIn(rules.reviveSeconds));
      }
    },
  };
}
