import { Refusal, STEP_SECONDS, type Place } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { floorUnder, pointAhead, wornIds, wound } from '@tidewake/sim';
import { Foes, type Foe } from './server/foes.ts';
import { combat } from './shared.ts';
import { arcTouches } from './shared/arc.ts';
import { damageTaken, swingDamage } from './shared/damage.ts';

const SUMMON_DISTANCE = 4;

/** Judges each swing against where its hero saw the foes. Heroes are not foes, so they cannot hurt each other. */
export default defineServer(combat, {
  setup(realm, { config }) {
    const { movement, vitals } = realm.world;
    const { items } = realm.services;
    const foes = new Foes(realm.history);
    const defeat = realm.createEvent<[{ by: Player; at: Place }]>();
    // A running hero is drawn up to one step behind the place that they swing from.
    const grace = movement.runSpeed * STEP_SECONDS;

    function strikeFoe(by: Player, foe: Foe, damage: number): void {
      if (foe.hit(by, damage)) defeat.emit({ by, at: foe.at });
    }

    /** Deals a blow to a hero, less what their armour stops. */
    function strikeHero(player: Player, damage: number): void {
      wound(player.vitals, damageTaken(damage, wornIds(player.gear.inventory), items, config), vitals);
    }

    realm.commands.set('summon', {
      usage: 'summon CREATURE',
      run({ motion }, [name = '']) {
        const summon = foes.summons.get(name);
        if (!summon)
          throw new Refusal(`Say which creature: ${[...foes.summons.keys()].join(', ') || 'none exist'}.`);
        const { island } = realm.around(motion);
        const at = { ...pointAhead(motion, motion.yaw, SUMMON_DISTANCE), y: motion.y };
        island.pushOut(at, movement.radius);
        summon({ ...at, y: floorUnder(island, at), map: motion.map });
      },
    });

    return {
      api: { foes, strikeFoe, strikeHero, onDefeat: defeat.on },
      stepped(player, { seenMs }) {
        const { motion, gear } = player;
        if (combat.motionOf(motion).swingSteps !== 0) return;
        const struck = foes.seen(player, seenMs, (at, radius) =>
          arcTouches(config.swing, motion, motion.yaw, at, radius + grace),
        );
        for (const foe of struck) strikeFoe(player, foe, swingDamage(wornIds(gear.inventory), items, config));
      },
    };
  },
});
