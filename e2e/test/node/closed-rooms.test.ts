import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { SchemaSerializer, matchMaker, type LocalPresence } from '@colyseus/core';
import { EMPTY_ROOM_SECONDS, RoomState } from '@tidewake/schema/internal';
import { TICK_HZ } from '@tidewake/schema';
import { launchGame, newIdentity, sleep, until, visit, waitTicks } from '@tidewake/tools/testing';
import { engineSide } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';

const { url } = await launchGame({
  projectData: true,
  world: { privateRooms: true, rooms: { dungeon: { maps: ['cave'] } } },
});

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** What Colyseus keeps for the whole process. */
async function countEntries() {
  // The process's own count of rooms is one entry, which a timer might otherwise add between two counts.
  await matchMaker.stats.persist(true);
  const { subscriptions, keys, data, hash } = matchMaker.presence as LocalPresence;
  const sizeOf = (table) => Object.values(table).reduce((sum, each) => sum + Object.keys(each).length, 0);
  return {
    listings: (await matchMaker.query()).length,
    listeners: subscriptions.eventNames().flatMap((topic) => subscriptions.listeners(topic)).length,
    stored: Object.keys(keys).length + sizeOf(data) + sizeOf(hash),
  };
}

/** The schema library holds on to the last state that gained an object, such as a pick-up. A handshake takes that place. */
function releaseLastState() {
  const serializer = new SchemaSerializer();
  serializer.reset(new RoomState());
  serializer.handshake();
}

/** Plays in a private room and its dungeon, and leaves both to close. It gives weak references to what they held. */
async function playAndLeave() {
  const held: WeakRef<object>[] = [];
  const note = (connection) => {
    const { room, realm, player } = engineSide(connection);
    held.push(new WeakRef(room), new WeakRef(realm), new WeakRef(realm.state), new WeakRef(player));
    return room;
  };
  const identity = newIdentity();
  const host = await visit(url, { ...identity, room: 'new' });
  const home = note(host);
  const friend = await visit(url, { ...newIdentity(), room: host.roomCode });
  note(friend);
  const again = await visit(url, { ...identity, room: host.roomCode });
  await again.command('map cave');
  await until(() => again.mapId === 'cave');
  const dungeon = note(again);
  await waitTicks(again, 2);
  await Promise.all([friend.leave(), again.leave()]);

  await until(() => home.realm.players.size + dungeon.realm.players.size === 0);
  home.loop.emptyTicks = dungeon.loop.emptyTicks = EMPTY_ROOM_SECONDS * TICK_HZ;
  await until(() => [home, dungeon].every(({ roomId }) => !matchMaker.getLocalRoomById(roomId)));
  return held;
}

it('keeps nothing of a private room or a dungeon that has closed', async () => {
  const before = await countEntries();
  const held = await playAndLeave();
  // A handover's timer may outlast its room by half a second.
  await sleep(1000);
  releaseLastState();
  collectGarbage();

  expect(held.flatMap((each) => each.deref()?.constructor.name ?? [])).toEqual([]);
  expect(await countEntries()).toEqual(before);
});
