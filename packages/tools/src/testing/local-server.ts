import type { matchMaker } from '@colyseus/core';
import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import type { Feature } from '@tidewake/schema/internal';
import type { Player, Realm, System } from '@tidewake/server-core';
import type { ServerPart, GameRoom, Launched } from '@tidewake/server-core/internal';
import { importFeatures } from '../project.ts';
import { playWith } from '../servers/features-in-play.ts';
import { runFolder } from '../servers/run-folder.ts';

/** The features of a server in the test's own process. */
export interface LocalSetup {
  /** With those that they require. Left out, it is all of the project's. */
  features?: readonly Feature[];
  /** Server parts of features that the test defines itself. The others' are read from their folders. */
  parts?: readonly ServerPart[];
  /** As `--dev`, which allows commands such as `give`. It is on unless this is false. */
  dev?: boolean;
}

type EngineRealm = GameRoom['realm'];
type EnginePlayer = NonNullable<ReturnType<EngineRealm['players']['get']>>;

let rooms: typeof matchMaker | undefined;

/** The real server, on loopback, in this process: a test can reach into its rooms. */
export function launchHere(args: readonly string[] = [], setup: LocalSetup = {}): Promise<Launched> {
  return launchAt(runFolder(), args, setup);
}

/** @param root has the built-in data, in `assets/data` */
export async function launchAt(
  root: string,
  args: readonly string[],
  { features, parts = [], dev = true }: LocalSetup,
): Promise<Launched> {
  // Loaded late, so that a test which starts no server does not wait for it.
  const { launch, parseOptions, projectAt } = await import('@tidewake/server-core/internal');
  rooms = (await import('@colyseus/core')).matchMaker;

  const inPlay = await playWith(features);
  const modules = await importFeatures(
    ['server.ts'],
    inPlay.map(({ name }) => name),
  );
  for (const feature of inPlay) modules[`${feature.name}/shared.ts`] = { feature };
  for (const part of parts) modules[`${part.feature.name}/server.ts`] = { default: part };

  const options = parseOptions(['--port', '0', '--database', ':memory:', '--log-level', 'silent', ...args]);
  const server = await launch(projectAt(root, modules), { ...options, dev });
  // A steady clock would not wait for another thread.
  await server.baked;
  return server;
}

/** The server's side of a connection to a server from `launchGame`, as a feature's server part sees it. */
export function serverSide(connection: Connection): { realm: Realm; player: Player } {
  const { realm, player } = engineSide(connection);
  return { realm, player };
}

/** As `serverSide`, with the Colyseus room and the members that only the engine uses. */
export function engineSide(connection: Connection): {
  room: GameRoom;
  realm: EngineRealm;
  player: EnginePlayer;
} {
  const room = rooms?.getLocalRoomById(connection.room.roomId) as GameRoom | undefined;
  const player = room?.realm.players.get(connection.hero.id);
  if (!room || !player) throw new Error(`${connection.hero.name} is not in a room of this process.`);
  return { room, realm: room.realm, player };
}

/** Closes the rooms with no players. An empty room stays open for a while, and would hand one test's state to the next. */
export async function closeEmptyRooms(): Promise<void> {
  const open = (await rooms?.query())?.map(({ roomId }) => rooms!.getLocalRoomById(roomId)) ?? [];
  await Promise.all(open.filter(({ clients }) => clients.length === 0).map((room) => room.disconnect()));
}

/** Moves a hero with no snap, which its client takes as a correction. With no `y`, it is onto the terrain. */
export function displace(connection: Connection, { x, y, z }: Vec2 & { y?: number }): void {
  const { realm, player } = serverSide(connection);
  const { heightAt } = realm.around(player.motion).island;
  const [exactX, exactZ] = [Math.fround(x), Math.fround(z)];
  Object.assign(player.motion, {
    x: exactX,
    y: Math.fround(y ?? heightAt(exactX, exactZ)),
    z: exactZ,
  });
}

/** Runs a test's own hooks in a room after all others, until the returned function is called. */
export function addSystem(realm: Realm, running: System): () => void {
  const { systems } = realm as EngineRealm;
  systems.use([...systems.all, { running }]);
  return () => systems.use(systems.all.filter((each) => each.running !== running));
}
