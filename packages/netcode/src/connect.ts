import { mapIds, parseRoomCode } from '@tidewake/schema';
import { featureVersions, inStartOrder, type Body, type Feature } from '@tidewake/schema/internal';
import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import type { Connection } from './connection.ts';
import { EngineConnection } from './engine-connection.ts';
import { guestNumber } from './guest.ts';
import { Ending } from './link/ending.ts';
import { loadGameData, serverBase } from './link/game-data.ts';
import { Link } from './link/link.ts';
import { Matchmaker, type Token } from './link/matchmaker.ts';
import { Maps, type PrepareMap } from './maps.ts';

/** Where `connect` joins, and as whom. */
export interface ConnectOptions {
  /** The server's address, with its path prefix if it has one. */
  url: string;
  /** Needed, as the key is, unless the token signs the player in or they are a guest. */
  name?: string;
  /** The secret, 16 to 128 characters long, that says whose hero this is. Its first use creates them. */
  key?: string;
  /**
   * Makes a new hero a guest, in a game whose `entry` is "guest". A guest needs no name, and without a key is a new
   * hero each time. In such a game, a join with no name is a guest's by default.
   */
  guest?: boolean;
  /** For a game with a sign-in of its own. The hero is then the account's. */
  token?: Token;
  /**
   * "new" opens a private room. A room's code joins that room, or ends with `no-room`, `full` or `denied`.
   * Left out, it is quick play, which joins a public room.
   */
  room?: string;
  /** Awaited once the server has given a seat, and before the hero is claimed: the moment to leave another room. */
  beforeEntering?: () => Promise<void>;
  /** The look of a new hero. */
  body?: Body;
  /** With false, a key that the server does not know creates nothing, and the join ends with `unknown`. */
  create?: boolean;
  /** The features whose rules to predict. Without them any game can still be played, but what they add is corrected. */
  features?: readonly Feature[];
  /** A map is not shown until this has resolved for it. The page loads a level's model here. */
  prepareMap?: PrepareMap;
}

export interface EngineConnectOptions extends ConnectOptions {
  /** Says that `room` is only where quick play was before a reload, so another may stand in for it after a drop. */
  isQuickPlay?: boolean;
}

/** Joins a room. Rejects with a message that is fit to show to the player: an `Ending` if trying again would not help. */
export const connect: (options: ConnectOptions) => Promise<Connection> = connectEngine;

export async function connectEngine(wanted: EngineConnectOptions): Promise<EngineConnection> {
  const { url, body, create } = wanted;
  const room = checkRoom(wanted.room);
  const features = inStartOrder(wanted.features ?? []);
  const data = await loadGameData(url, features);
  // Loading a map takes a moment, in which a hero who had already joined would stand helpless.
  const maps = new Maps(url, data, wanted.prepareMap);
  const start = await maps.load(mapIds(data.world).indexOf(data.world.start));

  const guest = wanted.guest ?? (data.world.entry === 'guest' && wanted.name === undefined);
  const ticket = crypto.getRandomValues(new BigUint64Array(2)).join('-').padEnd(16, '0');
  const options = {
    protocol: data.protocol,
    features: featureVersions(features),
    revision: data.revision,
    name: wanted.name ?? (guest ? `Guest ${guestNumber()}` : undefined),
    key: wanted.key ?? (guest ? newHeroKey() : undefined),
    guest,
    body,
    create,
    room,
    ticket,
    resuming: false,
    afresh: wanted.beforeEntering !== undefined,
  };
  const matchmaker = new Matchmaker(serverBase(url), wanted.isQuickPlay ?? room === undefined, wanted.token);
  const joined = await matchmaker.join(options, wanted.beforeEntering);
  const connection = new EngineConnection(new Link(joined, matchmaker, options), data, maps, start, features);
  await connection.loadOwnMap().catch(async (error: unknown) => {
    await connection.leave();
    throw error;
  });
  return connection;
}

function checkRoom(wanted: string | undefined): string | undefined {
  if (wanted === undefined || wanted === 'new') return wanted;
  const code = parseRoomCode(wanted);
  if (code === undefined) throw new Ending('no-room');
  return code;
}
