import { Refusal, type Vec3 } from '@tidewake/schema';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { moveToMap } from '../realm/snap.ts';
import type { EngineSystem } from '../realm/system.ts';
import { isInZone, zonesOf, type Zone } from '../realm/zone.ts';

/** Where a hero was last checked, and the zones that they were in there. */
interface Check extends Vec3 {
  readonly inside: Set<Zone>;
}

/** Takes heroes through doors, and tells features of triggers. */
export function zones(realm: EngineRealm): EngineSystem {
  const checks = new Map<EnginePlayer, Check>();

  realm.commands.set('map', {
    usage: 'map ID [SPAWN]',
    run(player, [id = '', spawn]) {
      try {
        moveToMap(realm, player, id, spawn);
      } catch (cause) {
        throw new Refusal('{problem}. The maps are {maps}.', {
          problem: (cause as Error).message,
          maps: realm.maps.map((map) => map.id).join(', '),
          cause,
        });
      }
    },
  });

  function exit(player: EnginePlayer, zone: Zone): void {
    checks.get(player)?.inside.delete(zone);
    if (!('to' in zone)) realm.systems.call('exited', player, zone);
  }

  /** Only walking into a door opens it, so a hero who arrives on one is not sent straight back. */
  function follow(player: EnginePlayer, hasWalked: boolean): void {
    const { motion } = player;
    const check = checks.get(player);
    if (!check) return;
    check.x = motion.x;
    check.y = motion.y;
    check.z = motion.z;
    const { inside } = check;
    for (const zone of inside) if (!isInZone(zone, motion)) exit(player, zone);
    for (const zone of zonesOf(realm.maps[motion.map]!)) {
      if (!isInZone(zone, motion) || inside.has(zone)) continue;
      inside.add(zone);
      if (!('to' in zone)) realm.systems.call('entered', player, zone);
      else if (hasWalked && motion.alive) return moveToMap(realm, player, zone.to, zone.spawn);
    }
  }

  return {
    join(player) {
      checks.set(player, { x: NaN, y: NaN, z: NaN, inside: new Set() });
      follow(player, false);
    },
    crossed: (player) => follow(player, false),
    snapped: (player) => follow(player, false),
    stepped: (player) => follow(player, true),
    // A hero with no inputs still falls, floats and finishes a dash.
    tickPlayer(player) {
      const { x, y, z } = player.motion;
      const check = checks.get(player);
      if (check && (check.x !== x || check.y !== y || check.z !== z)) follow(player, true);
    },
    leave(player) {
      for (const zone of checks.get(player)?.inside ?? []) exit(player, zone);
      checks.delete(player);
    },
  };
}
