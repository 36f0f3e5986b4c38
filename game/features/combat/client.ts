import { signal } from '@preact/signals';
import { defineClient } from '@tidewake/client-core';
import { burst, floatText, isOnScreen, type Burst } from '@tidewake/client-core/effects';
import { defineSound, loudnessAt, playSound } from '@tidewake/client-core/sound';
import type { HeroView } from '@tidewake/netcode';
import { text } from '@tidewake/schema';
import { floorAround } from '@tidewake/sim';
import { drawAimLine } from './client/aim-line.ts';
import { createCrosshair } from './client/crosshair.tsx';
import { drawShots } from './client/draw-shots.ts';
import { showHeroHits } from './client/hero-hits.ts';
import { combatStats } from './client/stats.ts';
import { ThreatSigns } from './client/threat-signs.ts';
import { WedgeSet } from './client/warnings.ts';
import { arcOf, combat } from './shared.ts';
import { Shots } from './shared/shots.ts';

const BURST = '....#.... .#..#..#. ..#####.. ..#####.. ######### ..#####.. ..#####.. .#..#..#. ....#....';
const ARC_SECONDS = 0.24;
const ARC_HEIGHT = 0.55;
const OTHERS_LOUDNESS = 0.4;

/** A crescent whose head sweeps from right to left, and whose tail then catches up with it. */
const CRESCENT = /* glsl */ `
  float head = 0.35 + progress * 2.2;
  float tail = progress * progress * 1.1 - 0.1;
  float along = (across - tail) / (min(head, 1.0) - tail);
  float inner = 1.0 - 0.5 * along * sqrt(max(0.0, 1.0 - pow(along, 10.0))) * (1.0 - 0.5 * progress);
  if (along < 0.0 || along > 1.0 || outward < inner) discard;
  return outward > mix(inner, 1.0, 0.4) ? vec4(1.0, 0.98, 0.92, 0.95) : vec4(0.55, 0.9, 1.0, 0.55);`;

const WHOOSH = defineSound('combat.swing', [
  { wave: 'noise', hz: 700, endHz: 2600, gain: 0.3, seconds: 0.16 },
]);
const OUCH = defineSound('combat.hurt', [
  { wave: 'square', hz: 260, endHz: 90, gain: 0.16, seconds: 0.22 },
  { wave: 'noise', hz: 900, endHz: 300, gain: 0.5, seconds: 0.14 },
]);
const HURT_COLOUR = '#ff8f7a';
const STARS: Omit<Burst, 'colours'> = {
  count: 8,
  size: 0.1,
  speed: 2.5,
  rise: 2.5,
  gravity: 10,
  seconds: 0.4,
};

/** Shows every hero's swings, and the blows that they take. */
export default defineClient(combat, {
  actions: {
    attack: {
      title: text('Attack'),
      keyboard: ['Mouse0'],
      pad: ['Pad7', 'Pad2'],
      hint: text('attack'),
      touch: BURST,
      aimed: true,
      yields: true,
    },
  },
  setup(game, { config }) {
    const { connection, stage, camera, controls, itemStats } = game;
    const shots = new Shots(connection);
    const attackOf = (hero: HeroView) => shots.weaponOf(hero)?.attack;
    const drawnShots = drawShots(game, shots);
    const aimLine = drawAimLine(game, shots);
    const threats = new ThreatSigns(game);
    const crosshair = createCrosshair(game, shots);
    const heroHits = showHeroHits(game, threats, crosshair.showHit);
    controls.offerAction('attack', () => shots.weaponOf(connection.hero) !== undefined);
    controls.aimWhile(() => {
      const weapon = shots.weaponOf(connection.hero);
      return weapon?.isGiven === true && weapon.attack?.projectile !== undefined;
    });
    game.attackClips.add((hero) => attackOf(hero)?.clip ?? (attackOf(hero)?.projectile && 'shoot'));
    // The bag redraws when a signal that it has read changes.
    const bonus = { damage: signal(0), damageFactor: signal(1), armour: signal(0) };
    const readBonus = () => ({
      damage: bonus.damage.value,
      damageFactor: bonus.damageFactor.value,
      armour: bonus.armour.value,
    });
    combatStats(connection.items, config, readBonus).forEach(itemStats.add);
    const arcs = new WedgeSet(stage.scene, CRESCENT);
    const seen = new WeakMap<
      HeroView,
      { swings: number; health: number; maxHealth: number; arcSeconds: number; arcYaw: number }
    >();

    function show(hero: HeroView, dtSeconds: number): void {
      const { position, swings, health, maxHealth } = hero;
      const last = seen.get(hero) ?? { swings, health, maxHealth, arcSeconds: Infinity, arcYaw: 0 };
      seen.set(hero, last);
      const own = hero === connection.hero;
      const loudness = () => (own ? 1 : OTHERS_LOUDNESS * loudnessAt(connection.hero.position, position));

      if (swings !== last.swings) {
        Object.assign(last, { swings, arcSeconds: 0, arcYaw: hero.yaw });
        playSound(WHOOSH, loudness());
      }
      // Health that goes with a bonus is no blow.
      if (health < last.health && maxHealth >= last.maxHealth && isOnScreen(camera.rig, position)) {
        const chest = { ...position, y: position.y + 1.1 };
        burst({ ...STARS, colours: [hero.tint ?? HURT_COLOUR, '#ffffff'] }, chest);
        playSound(OUCH, loudness());
        if (own) floatText(`−${last.health - health}`, HURT_COLOUR, chest);
      }
      last.health = health;
      last.maxHealth = maxHealth;

      if (last.arcSeconds >= ARC_SECONDS || attackOf(hero)?.projectile) return;
      const heightAt = floorAround(connection.island, position);
      const lift = position.y - heightAt(position.x, position.z) + ARC_HEIGHT;
      arcs
        .of(arcOf(attackOf(hero), config))
        .add(position, last.arcYaw, last.arcSeconds / ARC_SECONDS, (x, z) => heightAt(x, z) + lift);
      last.arcSeconds += dtSeconds;
    }

    return {
      api: { shots, threats, allowHits: shots.hitRules.add, replaceCrosshair: crosshair.replace },
      Hud: crosshair.Hud,
      update({ dtSeconds }) {
        const { damage = 0, damageFactor = 1, armour = 0 } = combat.ownOf(connection.own);
        bonus.damage.value = damage;
        bonus.damageFactor.value = damageFactor;
        bonus.armour.value = armour;
        const flying = shots.update();
        drawnShots.update(flying, dtSeconds);
        aimLine.update();
        crosshair.update(dtSeconds);
        threats.update(flying, dtSeconds);
        for (const hero of connection.heroes.values()) show(hero, dtSeconds);
        arcs.flush();
      },
      dispose() {
        arcs.dispose();
        drawnShots.dispose();
        aimLine.dispose();
        threats.dispose();
        heroHits.dispose();
      },
    };
  },
});
