import { featureVersions, inStartOrder, type Body, type Feature } from '@tidewake/schema';
import { Connection } from './connection.ts';
import { loadGameData, loadIsland, serverBase } from './link/game-data.ts';
import { Link } from './link/link.ts';
import { Matchmaker } from './link/matchmaker.ts';

export interface ConnectOptions {
  /** The server's address, with its path prefix if it has one. */
  url: string;
  name: string;
  /** The secret, 16 to 128 characters long, that says whose hero this is. Its first use creates them. */
  key: string;
  /** The id of a friend's island. If that is full or gone, any other is joined. */
  island?: string;
  /** The look of a new hero. */
  body?: Body;
  /** With false, a key that the server does not know creates nothing, and the join ends with `unknown`. */
  create?: boolean;
  /** The features whose rules to predict. Without them any game can still be played, but what they add is corrected. */
  features?: readonly Feature[];
}

/** Joins an island. Rejects with a message that is fit to show to the player. */
export async function connect(wanted: ConnectOptions): Promise<Connection> {
  const { url, name, key, body, create } = wanted;
  const features = inStartOrder(wanted.features ?? []);
  const data = await loadGameData(url, features);
  // Building the island takes a moment, which must not fall between joining and listening to the room.
  const island = await loadIsland(url, data);

  const ticket = crypto.getRandomValues(new BigUint64Array(2)).join('-').padEnd(16, '0');
  const options = {
    protocol: data.protocol,
    features: featureVersions(features),
    revision: data.revision,
    name,
    key,
    body,
    create,
    ticket,
    resuming: false,
  };
  const matchmaker = new Matchmaker(serverBase(url));
  const room = await matchmaker.join(options, wanted.island);
  return new Connection(new Link(room, matchmaker, options), data, island, features);
}
