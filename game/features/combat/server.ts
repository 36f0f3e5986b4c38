import { Refusal, STEP_SECONDS, type Place } from '@tidewake/schema';
import { defineServer, perPlayer, type Player } from '@tidewake/server-core';
import { floorUnder, pointAhead, stepsIn, travel, wornIds, wound } from '@tidewake/sim';
import { Blow } from './server/blow.ts';
import { keepBonuses } from './server/bonuses.ts';
import { Foes, type Foe } from './server/foes.ts';
import { createMapAt } from './server/map-at.ts';
import { Projectiles } from './server/projectiles.ts';
import { arcOf, callOffWindUp, combat, weaponOf } from './shared.ts';
import { swingTouches } from './shared/arc.ts';
import { heroLaunch, type Launch, type ProjectileRules } from './shared/attack.ts';
import { damageTaken, swingDamage } from './shared/damage.ts';

const SUMMON_DISTANCE = 4;

/** Judges each attack against where its hero saw the foes. Heroes are not foes, so they cannot hurt each other. */
export default defineServer(combat, {
  setup(realm, { config }) {
    const { movement, vitals } = realm.world;
    const { items } = realm.services;
    const foes = new Foes(realm.history);
    const mapAt = createMapAt(realm);
    const projectiles = new Projectiles(realm, foes, mapAt, { foe: strikeFoe, hero: strikeHero });
    const defeat = realm.createEvent<[{ by: Player; foe: Foe; kind: string | undefined; at: Place }]>();
    const dealing = realm.createEvent<[Blow, { by: Player; foe: Foe }]>();
    const taking = realm.createEvent<[Blow, { player: Player }]>();
    const setBonus = keepBonuses(realm);
    const knownOf = perPlayer((): { strikes?: number; weapon?: string | undefined } => ({}));
    // A running hero is drawn up to one step behind the place that they swing from.
    const grace = movement.runSpeed * STEP_SECONDS;

    /** A shot flies on after its hero has left, and they may be back as another `Player` when it lands. */
    function strikeFoe(attacker: Player, foe: Foe, damage: number): void {
      const by = realm.players.get(attacker.id) ?? attacker;
      const blow = new Blow(damage);
      dealing.emit(blow, { by, foe });
      if (foe.hit(by, blow.damage)) defeat.emit({ by, foe, kind: foe.kind, at: foe.at });
    }

    /** Deals a blow to a hero, less what their armour stops. */
    function strikeHero(player: Player, damage: number): void {
      if (player.vitals.life !== 'alive' || player.vitals.safeSteps > 0) return;
      const worn = wornIds(player.gear.inventory);
      const blow = new Blow(damageTaken(damage, worn, items, config, combat.ownOf(player.own)));
      taking.emit(blow, { player });
      wound(player.vitals, blow.damage, vitals);
    }

    /** Calls off any attack that the hero has begun and that has not been judged yet. */
    function interrupt(player: Player): void {
      const attack = combat.motionOf(player.motion);
      callOffWindUp(attack);
      knownOf(player).strikes = attack.strikes;
    }

    /** The predicted step cannot see gear, so it is given the timing of the weapon in hand. */
    function armWeapon(player: Player): void {
      const [known, attack] = [knownOf(player), combat.motionOf(player.motion)];
      const weapon = weaponOf(wornIds(player.gear.inventory), items);
      // Otherwise a slow weapon's damage could be dealt at a fast one's pace.
      if (weapon?.id !== known.weapon) interrupt(player);
      known.weapon = weapon?.id;
      const { cooldownSeconds = 0, windUpSeconds = 0 } = weapon?.attack ?? {};
      attack.weaponCooldown = stepsIn(cooldownSeconds) || 0;
      attack.weaponWindUp = stepsIn(windUpSeconds) || 0;
    }

    /** A hero brings no attack from elsewhere, and is not hit by shots that their screen was never told of. */
    function arrive(player: Player): void {
      interrupt(player);
      projectiles.spare(player, Infinity);
    }

    function judgeStep(player: Player): void {
      const [known, { strikes }] = [knownOf(player), combat.motionOf(player.motion)];
      const hasStruck = strikes !== known.strikes;
      known.strikes = strikes;
      // `motion.alive` follows only at the end of the tick in which they fell.
      if (hasStruck && player.vitals.life === 'alive') strike(player);
    }

    function strike(player: Player): void {
      const { motion, gear, seenMs } = player;
      const map = mapAt(motion, player.tick);
      const worn = wornIds(gear.inventory);
      const weapon = weaponOf(worn, items);
      const damage = swingDamage(worn, items, config, combat.ownOf(player.own));
      const { strikeX: x, strikeY: y, strikeZ: z, strikeYaw } = combat.motionOf(motion);
      const projectile = weapon?.attack?.projectile;
      if (projectile)
        return projectiles.fire(
          weapon.id,
          heroLaunch(map, { x, y, z }, strikeYaw, projectile),
          projectile,
          damage,
          player,
        );

      const arc = arcOf(weapon?.attack, config);
      for (const { foe, position } of foes.seenNear(motion, arc.reach, seenMs)) {
        if (swingTouches(map, arc, motion, motion.yaw, position, foe.radius + grace * motion.runFactor))
          strikeFoe(player, foe, damage);
      }
    }

    realm.commands.set('summon', {
      usage: 'summon CREATURE',
      run({ motion }, [name = '']) {
        const summon = foes.summons.get(name);
        if (!summon)
          throw new Refusal('Say which creature: {kinds}.', {
            kinds: [...foes.summons.keys()].join(', ') || 'none exist',
          });
        const around = realm.around(motion);
        const at = { x: motion.x, y: motion.y, z: motion.z };
        const ahead = pointAhead({ x: 0, z: 0 }, motion.yaw, SUMMON_DISTANCE);
        travel(at, ahead.x, ahead.z, around);
        const y = floorUnder(around.island, at);
        summon({
          ...(y > around.island.body.bottom ? { ...at, y } : { x: motion.x, y: motion.y, z: motion.z }),
          map: motion.map,
        });
      },
    });

    return {
      api: {
        foes,
        strikeFoe,
        strikeHero,
        setBonus,
        /** Just before a hero's blow lands on a foe. */
        onDeal: dealing.on,
        /** Just before a blow lands on a hero, with their armour already taken off. */
        onTake: taking.on,
        onDefeat: defeat.on,
        /** A foe's shot. Clients need its projectile under the same `source`. */
        shoot: (source: string, launch: Launch, rules: ProjectileRules, damage: number) =>
          projectiles.fire(source, launch, rules, damage),
      },
      join(player) {
        arrive(player);
        armWeapon(player);
      },
      crossed: arrive,
      snapped(player) {
        interrupt(player);
        projectiles.spare(player, realm.nowMs);
      },
      stepped(player) {
        judgeStep(player);
        projectiles.meet(player);
      },
      // The server steps a silent hero by itself, and a wind-up may end in such a step.
      tickPlayer: judgeStep,
      tick: () => projectiles.tick(),
      dressed: armWeapon,
    };
  },
});
