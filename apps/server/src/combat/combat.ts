import { Refusal, STEP_SECONDS } from '@tidewake/schema';
import { arcTouches, damageTaken, pointAhead, swingDamage, wornIds, wound } from '@tidewake/sim';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';
import type { CreateSystem } from '../room/system.ts';
import { foesOf } from './foes.ts';

const SUMMON_DISTANCE = 4;

/** Judges each swing against where its hero saw the foes. Heroes are not foes, so they cannot hurt each other. */
export const combat: CreateSystem = (realm) => {
  const { combat: rules, movement } = realm.world;
  const foes = foesOf(realm);
  // A running hero is drawn up to one step behind the place that they swing from.
  const grace = movement.runSpeed * STEP_SECONDS;

  realm.events.on('swing', (player, seenMs) => {
    const { motion, gear } = player;
    const struck = foes.seen(seenMs, (at, radius) =>
      arcTouches(rules.swing, motion, motion.yaw, at, radius + grace),
    );
    for (const foe of struck)
      foe.hit(player, swingDamage(wornIds(gear.inventory), realm.services.items, rules));
  });

  realm.commands.set('summon', {
    usage: 'summon CREATURE',
    run({ motion }, [name = '']) {
      const summon = foes.summons.get(name);
      if (!summon)
        throw new Refusal(`Say which creature: ${[...foes.summons.keys()].join(', ') || 'none exist'}.`);
      const at = pointAhead(motion, motion.yaw, SUMMON_DISTANCE);
      realm.island.pushOut(at, movement.radius);
      summon({ ...at, y: realm.island.heightAt(at.x, at.z) });
    },
  });

  return { publish: () => foes.trace() };
};

/** Deals a blow to a hero, less what their armour stops. */
export function strikeHero({ world, services }: Realm, { vitals, gear }: Player, damage: number): void {
  wound(vitals, damageTaken(damage, wornIds(gear.inventory), services.items, world.combat), world.vitals);
}
