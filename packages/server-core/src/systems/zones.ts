import { Refusal, type Vec3 } from '@tidewake/schema';
import type { EnginePlayer } from '../realm/player.ts';
import { perPlayer } from '../realm/public-player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { moveToMap } from '../realm/snap.ts';
import type { EngineSystem } from '../realm/system.ts';
import { isInZone, zonesOf, type Zone } from '../realm/zone.ts';

/** Takes heroes through doors, and tells features of triggers. */
export function zones(realm: EngineRealm): EngineSystem {
  const inside = new Map<EnginePlayer, Set<Zone>>();
  const checkedAt = perPlayer((): Vec3 => ({ x: NaN, y: NaN, z: NaN }));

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
    inside.get(player)?.delete(zone);
    if (!('to' in zone)) realm.callSystems('exited', (system) => system.exited?.(player, zone));
  }

  /** Only walking into a door opens it, so a hero who arrives on one is not sent straight back. */
  function follow(player: EnginePlayer, hasWalked: boolean): void {
    const { motion } = player;
    const current = inside.get(player);
    if (!current) return;
    Object.assign(checkedAt(player), { x: motion.x, y: motion.y, z: motion.z });
    for (const zone of current) if (!isInZone(zone, motion)) exit(player, zone);
    for (const zone of zonesOf(realm.maps[motion.map]!)) {
      if (!isInZone(zone, motion) || current.has(zone)) continue;
      current.add(zone);
      if (!('to' in zone)) realm.callSystems('entered', (system) => system.entered?.(player, zone));
      else if (hasWalked && motion.alive) return moveToMap(realm, player, zone.to, zone.spawn);
    }
  }

  return {
    join(player) {
      inside.set(player, new Set());
      follow(player, false);
    },
    crossed: (player) => follow(player, false),
    snapped: (player) => follow(player, false),
    stepped: (player) => follow(player, true),
    // A hero with no inputs still falls, floats and finishes a dash.
    tickPlayer(player) {
      const [{ motion }, { x, y, z }] = [player, checkedAt(player)];
      if (motion.x !== x || motion.y !== y || motion.z !== z) follow(player, true);
    },
    leave(player) {
      for (const zone of inside.get(player) ?? []) exit(player, zone);
      inside.delete(player);
    },
  };
}
