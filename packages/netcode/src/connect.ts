import { PROTOCOL_VERSION, type Body } from '@tidewake/schema';
import { Connection } from './connection.ts';
import { Matchmaker } from './link/matchmaker.ts';
import { islandOf, loadGameData, serverBase } from './link/game-data.ts';
import { Link } from './link/link.ts';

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
}

/** Joins an island. Rejects with a message that is fit to show to the player. */
export async function connect({ url, name, key, island, body, create }: ConnectOptions): Promise<Connection> {
  const data = await loadGameData(url);
  // Building the island takes a moment, which must not fall between joining and listening to the room.
  islandOf(data);

  const ticket = crypto.getRandomValues(new BigUint64Array(2)).join('-').padEnd(16, '0');
  const options = {
    protocol: PROTOCOL_VERSION,
    revision: data.revision,
    name,
    key,
    body,
    create,
    ticket,
    resuming: false,
  };
  const matchmaker = new Matchmaker(serverBase(url));
  const room = await matchmaker.join(options, island);
  return new Connection(new Link(room, matchmaker, options), data);
}
