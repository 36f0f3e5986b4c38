import { mapIds } from '@tidewake/schema';
import { DUNGEON } from './maps.ts';
import type { Soaker } from './soaker.ts';

/** Looks at who shares each bot's room. It holds at any moment, whatever is happening to them. Gives the faults. */
export function findStrangers(soakers: readonly Soaker[]): string[] {
  const partyOf = new Map(soakers.map(({ bot, party }) => [bot.connection.hero.id, party]));
  return soakers.flatMap(({ bot: { connection }, party, busy }) => {
    const { hero, roster, state, data, isPrivateRoom, roomCode } = connection;
    // The state changes before the map on screen does.
    const map = state.heroes.get(hero.id)?.map ?? 0;
    const isInDungeon = mapIds(data.world)[map] === DUNGEON;
    const faults = [...roster]
      .filter(([id]) => (isInDungeon ? id !== hero.id : partyOf.get(id) !== party))
      .map(([, name]) => `shares ${isInDungeon ? 'a dungeon' : 'a room'} with the stranger ${name}`);
    if (isPrivateRoom !== Boolean(party)) faults.push(`is in a ${isPrivateRoom ? 'private' : 'public'} room`);
    if (party && !busy && roomCode !== party.room) faults.push("is not in their party's room");
    return faults.map((fault) => `${hero.name} ${fault}`);
  });
}
