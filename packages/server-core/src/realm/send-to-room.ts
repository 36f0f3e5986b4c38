import { randomUUID } from 'node:crypto';
import { kindOfMap, parseRoomCode, type Text } from '@tidewake/schema';
import type { EnginePlayer } from './player.ts';
import type { Player } from './public-player.ts';
import type { Realm } from './public-realm.ts';
import type { EngineRealm } from './realm.ts';
import { findSpawn, moveToMap, spotAt } from './snap.ts';
import { roomOfKind, spotOf, type RoomAddress } from './travel.ts';

/**
 * For `sendToRoom`. `{ kind, key }` is the room of that kind that your key names, and with no key, a new one. `{ code }`
 * is the main room with that code, and `'new'` is a new private one.
 */
export type RoomChoice = { kind: string; key?: string | undefined } | { code: string } | 'new';

/**
 * Takes players to one room, which is opened if need be. Resolves with those who could not go. They stay here, and are
 * told why. Throws for a kind, map or spawn that does not exist, or a map that such a room does not have.
 *
 * With no `map`, they arrive on a kind's first map. In a main room, they arrive where they last stood in one.
 */
export function sendToRoom(
  realm: Realm,
  players: Iterable<Player>,
  room: RoomChoice,
  { map, spawn }: { map?: string | undefined; spawn?: string | undefined } = {},
): Promise<Player[]> {
  const { rooms } = realm.world;
  const kind = room !== 'new' && 'kind' in room ? room.kind : undefined;
  if (kind !== undefined && !Object.hasOwn(rooms, kind))
    throw new Error(`There is no kind "${kind}" under "rooms" in world.json`);
  const mapId = map ?? (kind && rooms[kind]!.maps[0]);
  if (mapId === undefined && spawn !== undefined) throw new Error(`Say which map has the spawn "${spawn}"`);
  const target = mapId === undefined ? undefined : findSpawn(realm, mapId, spawn);
  if (mapId !== undefined && kindOfMap(realm.world, mapId) !== kind)
    throw new Error(
      `The map "${mapId}" is not in ${kind ? `rooms of the kind "${kind}"` : 'the main rooms'}`,
    );

  const engine = realm as EngineRealm;
  const address = addressOf(engine, room);
  // If it fails, each trip tells its own player.
  const lookup = address.catch(() => undefined);

  async function send(player: EnginePlayer): Promise<boolean> {
    const found = await lookup;
    if (found && found.key === (player.kindRoom?.key ?? realm.room.code)) {
      if (mapId !== undefined) moveToMap(realm, player, mapId, spawn);
      return true;
    }
    const spot = target
      ? spotAt(engine, player, target.place, target.yaw)
      : (player.kindRoom?.entrance ?? spotOf(engine, player));
    return engine.travel.begin(player, { room: address, spot, isAtSpawn: true });
  }

  const travellers = [...new Set(players)] as EnginePlayer[];
  return Promise.all(travellers.map(send)).then((gone) => travellers.filter((_, index) => !gone[index]));
}

/** For a room of a kind that is about to close. Resolves once each hero is on their way to its entrance, or cannot go. */
export async function sendEveryoneHome(realm: EngineRealm, reason: Text | string): Promise<void> {
  for (const player of realm.players.values()) {
    const { home, entrance } = player.kindRoom!;
    const onDepart = () => realm.notify(player, reason);
    void realm.travel.begin(player, { room: { key: home.code }, spot: entrance, isAtSpawn: true, onDepart });
  }
  await realm.travel.settled();
}

async function addressOf({ travel }: EngineRealm, room: RoomChoice): Promise<RoomAddress> {
  if (room === 'new') return { key: await travel.createPrivateRoom() };
  if ('kind' in room) return roomOfKind(room.kind, 'feature', room.key ?? randomUUID());
  // No room has an empty code.
  return { key: parseRoomCode(room.code) ?? '' };
}
