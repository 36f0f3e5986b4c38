import { Refusal, type Place } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { yawToward } from '@tidewake/sim';
import combatServer from '../combat/server.ts';
import { pitchToward } from '../combat/shared/flight.ts';
import { neighboursAmong } from './server/crowd.ts';
import { guardBehaviour } from './server/guard-behaviour.ts';
import { Herd } from './server/herd.ts';
import {
  canChase,
  isStruck,
  lineOfFire,
  lookForPrey,
  type Behaviour,
  type Kind,
  type Mind,
  type Prey,
} from './server/mind.ts';
import { Spawners, checkMarkers } from './server/spawners.ts';
import { stepCreature } from './server/step-creature.ts';
import { creatures, sourceOf, type CreatureRules } from './shared.ts';

export default defineServer(creatures, {
  map: { decorate: checkMarkers, walkers: (map) => creatures.markersOf(map, 'creature') },
  setup(realm, { config, state, use }) {
    const { foes, strikeHero, shoot } = use(combatServer);
    const kinds = new Map<string, Kind>();
    const heroes = new Set<Prey>();
    const herd = new Herd(realm, foes, state.live);

    /** Adds a kind from code, and gives the function that makes one. */
    function addKind(id: string, rules: CreatureRules, behaviour: Behaviour = {}): (at: Place) => Mind {
      const kind = { id, rules, ...guardBehaviour(realm, behaviour) };
      kinds.set(id, kind);
      foes.summons.set(id, (at) => {
        const { hasTerrain, heightAt } = realm.around(at).island;
        if (kind.keepsToTerrain && !hasTerrain)
          throw new Refusal('A {id} keeps to terrain, and this map has none.', { id });
        herd.add(kind, kind.keepsToTerrain ? { ...at, y: heightAt(at.x, at.z) } : at);
      });
      return (at) => herd.add(kind, at);
    }

    /** Gives a kind from the data a behaviour of its own. */
    function setBehaviour(id: string, behaviour: Behaviour): void {
      const kind = kinds.get(id);
      if (!kind) throw new Error(`There is no creature "${id}" in world.json`);
      Object.assign(kind, guardBehaviour(realm, behaviour));
    }

    function attack(creature: Mind): void {
      const { kind, prey, map } = creature;
      const { damage, projectile, knockback } = kind.rules.attack;
      if (!projectile) {
        for (const player of realm.players.values())
          if (isStruck(creature, player.motion, realm.around(creature)))
            strikeHero(player, damage, { knockback, yaw: yawToward(creature, player.motion) });
      } else if (prey && canChase(creature, prey)) {
        // It aims at where the hero is, and not where they will be, so one who keeps moving is missed.
        const { from, to } = lineOfFire(creature, prey, realm.around(creature));
        const pitch = pitchToward(from, to, projectile);
        creature.yaw = yawToward(creature, prey);
        shoot(sourceOf(kind.id), { ...from, map, yaw: creature.yaw, pitch }, projectile, damage, knockback);
      }
    }

    function look(creature: Mind): void {
      const around = realm.around(creature);
      creature.kind.look?.(creature, around);
      lookForPrey(creature, heroes, around.island);
    }

    function loseSightOf({ motion }: Player): void {
      for (const creature of herd.awake.keys()) if (creature.prey === motion) creature.prey = undefined;
    }

    for (const [id, rules] of Object.entries(config)) addKind(id, rules);
    const spawners = new Spawners(realm, herd, kinds);
    realm.nearby.push(state.live);

    return {
      api: { addKind, setBehaviour, awake: () => herd.awake.keys(), all: () => herd.all() },
      tick() {
        spawners.tick();
        herd.tick(look);
        if (herd.busy.size === 0) return;
        const neighboursOf = neighboursAmong(herd.awake, realm.tick);
        for (const creature of herd.busy) {
          const outcome = stepCreature(creature, neighboursOf(creature), realm.around(creature));
          if (outcome === 'attack') attack(creature);
          if (outcome !== 'gone') continue;
          herd.remove(creature);
          spawners.gone(creature);
        }
      },
      publish: () => herd.publish(),
      join: ({ motion }) => void heroes.add(motion),
      leave(player) {
        heroes.delete(player.motion);
        loseSightOf(player);
      },
      crossed: loseSightOf,
    };
  },
});
