import type { Connection } from '@tidewake/netcode';

/** All that the server has told a player about their own items. */
export function belongings(connection: Connection) {
  connection.update();
  return { bag: connection.bag, worn: connection.hero.worn };
}
