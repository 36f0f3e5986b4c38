import { matchMaker } from '@colyseus/core';
import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { parseOptions } from '../../../apps/server/src/cli/index.ts';
import { launch, type Launched } from '../../../apps/server/src/launch.ts';
import type { IslandRoom } from '../../../apps/server/src/room/island-room.ts';
import type { Player } from '../../../apps/server/src/room/player.ts';
import type { Realm } from '../../../apps/server/src/room/realm.ts';

/** The real server, on loopback, in this process: a test can reach into its rooms. */
export function launchHere(args: readonly string[] = [], { dev = true } = {}): Promise<Launched> {
  const options = parseOptions(['--port', '0', '--database', ':memory:', '--log-level', 'silent', ...args]);
  return launch({ ...options, dev });
}

/** The server's side of a connection to a server from `launchHere`. */
export function serverSide(connection: Connection): { room: IslandRoom; realm: Realm; player: Player } {
  const room = matchMaker.getLocalRoomById(connection.islandId) as IslandRoom;
  const player = room.realm.players.get(connection.hero.id);
  if (!player) throw new Error(`${connection.hero.name} is not on the island.`);
  return { room, realm: room.realm, player };
}

/** Moves a hero with no snap, which its client takes as a correction. */
export function displace(connection: Connection, { x, z }: Vec2): void {
  const { realm, player } = serverSide(connection);
  const [exactX, exactZ] = [Math.fround(x), Math.fround(z)];
  Object.assign(player.motion, {
    x: exactX,
    y: Math.fround(realm.island.heightAt(exactX, exactZ)),
    z: exactZ,
  });
}
