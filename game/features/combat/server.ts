import { Refusal, STEP_SECONDS, type Place } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { floorUnder, pointAhead, setVelocity, travel, wornIds, wound, yawToward } from '@tidewake/sim';
import { keepArms } from './server/arms.ts';
import { Blow, type Impact } from './server/blow.ts';
import { keepBonuses } from './server/bonuses.ts';
import { Foes, type Foe } from './server/foes.ts';
import { watchHeroDefeats } from './server/hero-defeats.ts';
import { createMapAt } from './server/map-at.ts';
import { Projectiles } from './server/projectiles.ts';
import { Targets, type SeenTarget } from './server/targets.ts';
import { arcOf, combat, strikeOf } from './shared.ts';
import { swingTouches } from './shared/arc.ts';
import {
  heroHitEvent,
  heroLaunch,
  type Knockback,
  type Launch,
  type ProjectileRules,
} from './shared/attack.ts';
import { damageTaken, weaponDamage } from './shared/damage.ts';

const SUMMON_DISTANCE = 4;

/** Judges each attack against where its hero saw the targets. Heroes hit each other only where a feature allows it. */
export default defineServer(combat, {
  setup(realm, { config }) {
    const { movement, vitals } = realm.world;
    const { items } = realm.services;
    const foes = new Foes(realm.history);
    const mapAt = createMapAt(realm);
    const targets = new Targets(realm, foes);
    const projectiles = new Projectiles(realm, targets, mapAt, {
      byHero: strikeTarget,
      byFoe: (player, { damage, ...push }) => strikeHero(player, damage, push),
    });
    const arms = keepArms(realm, config);
    const heroDefeats = watchHeroDefeats(realm, config.creditSeconds);
    const defeat = realm.createEvent<[{ by: Player; foe: Foe; kind: string | undefined; at: Place }]>();
    const dealing = realm.createEvent<[Blow, { by: Player; foe: Foe }]>();
    const taking = realm.createEvent<[Blow, { player: Player; by: Player | undefined }]>();
    const setBonus = keepBonuses(realm);
    // A running hero is drawn up to one step behind the place that they swing from.
    const grace = movement.runSpeed * STEP_SECONDS;

    /** A shot flies on after its hero has left, and they may be back as another `Player` when it lands. */
    function strikeTarget(attacker: Player, target: SeenTarget, { damage, ...push }: Impact): void {
      const by = realm.players.get(attacker.id) ?? attacker;
      if ('foe' in target) strikeFoe(by, target.foe, damage);
      else strikeHero(target.player, damage, { by, ...push });
    }

    function strikeFoe(by: Player, foe: Foe, damage: number): void {
      const blow = new Blow(damage);
      dealing.emit(blow, { by, foe });
      if (foe.hit(by, blow.damage)) defeat.emit({ by, foe, kind: foe.kind, at: foe.at });
    }

    /** Deals a blow to a hero, less what their armour stops. `by` gets the credit, and no rule is asked. */
    function strikeHero(
      player: Player,
      damage: number,
      { by, knockback, yaw = 0 }: Partial<Omit<Impact, 'damage'>> & { by?: Player } = {},
    ): void {
      if (player.vitals.life !== 'alive' || player.vitals.safeSteps > 0) return;
      const worn = wornIds(player.gear.inventory);
      const blow = new Blow(damageTaken(damage, worn, items, config, combat.ownOf(player.own)), knockback);
      taking.emit(blow, { player, by });
      if (blow.damage === 0 && !blow.knockback) return;
      wound(player.vitals, blow.damage, vitals);
      if (blow.knockback) {
        const { speed, lift } = blow.knockback;
        setVelocity(player.motion, {
          ...pointAhead({ x: 0, z: 0 }, yaw, speed),
          ...(lift > 0 && { y: lift }),
        });
      }
      if (by) realm.announceNear(player.motion, heroHitEvent, [by.id, player.id, Math.ceil(blow.damage)]);
      heroDefeats.struck(player, by);
    }

    /** A hero brings no attack from elsewhere, and is not hit by what was aimed or fired before they came. */
    function arrive(player: Player, sparedUntilMs = Infinity): void {
      arms.interrupt(player);
      projectiles.spare(player, sparedUntilMs);
      targets.arrive(player);
      heroDefeats.arrive(player);
    }

    function judgeStep(player: Player): void {
      // `motion.alive` follows only at the end of the tick in which they fell.
      if (arms.takeStrike(player) && player.vitals.life === 'alive' && !player.motion.crushed) strike(player);
    }

    function strike(player: Player): void {
      const { motion, gear, tick } = player;
      const weapon = arms.heldBy(player);
      if (!weapon) return;
      const map = mapAt(motion, tick);
      const damage = weaponDamage(weapon, wornIds(gear.inventory), items, config, combat.ownOf(player.own));
      const { projectile, knockback } = weapon.attack ?? {};
      if (projectile) {
        const launch = heroLaunch(map, strikeOf(motion), projectile);
        return projectiles.fire(
          weapon.source,
          launch,
          projectile,
          { damage, knockback, yaw: launch.yaw },
          player,
        );
      }

      const arc = arcOf(weapon.attack, config);
      for (const target of targets.seenNear(player, motion, arc.reach, targets.sightOf(player))) {
        const { position, radius } = target;
        if (swingTouches(map, arc, motion, motion.yaw, position, radius + grace * motion.runFactor))
          strikeTarget(player, target, { damage, knockback, yaw: yawToward(motion, position) });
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
        /** When a hero has killed a foe. */
        onDefeat: defeat.on,
        /** When a hero goes down or dies, whatever the cause. */
        onHeroDefeat: heroDefeats.on,
        allowHits: targets.rules.add,
        setWeapon: arms.setWeapon,
        /** A foe's shot. Clients need its projectile under the same `source`. */
        shoot: (
          source: string,
          launch: Launch,
          rules: ProjectileRules,
          damage: number,
          knockback?: Knockback,
        ) => projectiles.fire(source, launch, rules, { damage, knockback, yaw: launch.yaw }),
      },
      join(player) {
        arrive(player);
        arms.refresh(player);
      },
      crossed: (player) => arrive(player),
      snapped: (player) => arrive(player, realm.nowMs),
      stepped(player) {
        judgeStep(player);
        projectiles.meet(player);
      },
      tickPlayer(player) {
        // The server steps a silent hero by itself, and a wind-up may end in such a step.
        judgeStep(player);
        heroDefeats.check(player);
      },
      tick: () => projectiles.tick(),
      publish: () => targets.publish(),
      dressed: arms.refresh,
    };
  },
});
