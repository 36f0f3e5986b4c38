import { Refusal, markersOf, type EngineMarker, type Motion } from '@tidewake/schema';
import { groundDistance, perIsland } from '@tidewake/sim';
import type { Player } from '../realm/player.ts';
import type { Realm } from '../realm/realm.ts';
import { moveToMap } from '../realm/snap.ts';
import type { System } from '../realm/system.ts';

type Zone = EngineMarker<'door'> | EngineMarker<'trigger'>;

/** A marker is often left at the height of a door's middle, and not on its floor. */
const BELOW_UNITS = 1.5;

const zonesOf = perIsland((map): Zone[] => [...markersOf(map, 'trigger'), ...markersOf(map, 'door')]);

const holds = (zone: Zone, hero: Motion): boolean =>
  zone.map === hero.map &&
  groundDistance(zone, hero) <= zone.radius &&
  hero.y >= zone.y - BELOW_UNITS &&
  hero.y <= zone.y + zone.height;

/** Takes heroes through doors, and tells features of triggers. */
export function zones(realm: Realm): System {
  const inside = new Map<Player, Set<Zone>>();

  realm.commands.set('map', {
    usage: 'map ID [SPAWN]',
    run(player, [id = '', spawn]) {
      try {
        moveToMap(realm, player, id, spawn);
      } catch (cause) {
        throw new Refusal(
          `${(cause as Error).message}. The maps are ${realm.maps.map((map) => map.id).join(', ')}.`,
          { cause },
        );
      }
    },
  });

  function exit(player: Player, zone: Zone): void {
    inside.get(player)?.delete(zone);
    if (!('to' in zone)) realm.callSystems('exited', (system) => system.exited?.(player, zone));
  }

  /** Only walking into a door opens it, so a hero who arrives on one is not sent straight back. */
  function follow(player: Player, hasWalked: boolean): void {
    const { motion } = player;
    const current = inside.get(player);
    if (!current) return;
    for (const zone of current) if (!holds(zone, motion)) exit(player, zone);
    for (const zone of zonesOf(realm.maps[motion.map]!)) {
      if (!holds(zone, motion) || current.has(zone)) continue;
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
    // A hero with no inputs still falls.
    tickPlayer: (player) => void (player.motion.grounded || follow(player, true)),
    leave(player) {
      for (const zone of inside.get(player) ?? []) exit(player, zone);
      inside.delete(player);
    },
  };
}
