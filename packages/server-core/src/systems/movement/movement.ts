import { perPlayer } from '../../realm/player.ts';
import type { Realm } from '../../realm/realm.ts';
import type { System } from '../../realm/system.ts';
import { Mover } from './mover.ts';

export function movement(realm: Realm): System {
  const moverOf = perPlayer((player) => new Mover(realm, player));
  return {
    tickPlayer: (player) => moverOf(player).tick(),
    publish() {
      for (const player of realm.players.values()) moverOf(player).publish();
    },
  };
}
