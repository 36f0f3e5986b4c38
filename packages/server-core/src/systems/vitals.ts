import { RESPAWN, Refusal, STEP_MS } from '@tidewake/schema';
import { createVitals, isWithin, stepVitals, stepsIn, wound } from '@tidewake/sim';
import type { Player } from '../realm/player.ts';
import type { Realm } from '../realm/realm.ts';
import { snapHero } from '../realm/snap.ts';
import type { System } from '../realm/system.ts';

/** Takes heroes through being downed, being helped up, dying and respawning. */
export function vitals(realm: Realm): System {
  const rules = realm.world.vitals;

  realm.commands.set('hurt', {
    usage: 'hurt N',
    run(player, [amount]) {
      if (!(Number(amount) > 0)) throw new Refusal('Say how much, as in: hurt 20.');
      wound(player.vitals, Number(amount), rules);
    },
  });

  const isHelped = (player: Player): boolean =>
    player.vitals.life === 'downed' &&
    [...realm.players.values()].some(
      (friend) =>
        friend.client &&
        friend.vitals.life === 'alive' &&
        isWithin(rules.reviveRadius, friend.motion, player.motion),
    );

  return {
    tickPlayer(player) {
      const { home, body } = realm.maps[player.motion.map]!;
      const hasFallenOut = player.motion.y <= body.bottom && player.vitals.life !== 'dead';
      if (hasFallenOut) Object.assign(player.vitals, createVitals(0, rules));
      if (stepVitals(player.vitals, isHelped(player), rules)) snapHero(realm, player, RESPAWN, home);
      player.motion.alive = player.vitals.life === 'alive';
    },

    // Leaving is no way out of a fall, and no way to wait for a friend.
    leave({ vitals: now }, why) {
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
