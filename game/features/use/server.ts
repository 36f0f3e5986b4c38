import { NO_MOVER, Refusal } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { bindMap, type GameMap } from '@tidewake/sim';
import { idOf, use, useRequest, type Usable } from './shared.ts';
import { REACH_UNITS, canReach } from './shared/reach.ts';

/** A request can overtake the last few steps of a hero who ran up to the thing, and more of one who was carried there. */
const LAG_UNITS = { walking: 0.7, riding: 2 };

/** The rules for one kind of thing. */
export interface UseRules<Thing extends Usable> {
  /** Those on a map. Give the same list as the client part does. */
  things(map: GameMap): readonly Thing[];
  /** Runs for a living hero who is in reach, and whom no lock has refused. It may throw a `Refusal` too. */
  run(player: Player, thing: Thing, intent: string | undefined): unknown;
}

/** Is asked before any thing is used. To refuse, throw a `Refusal`. It may be async. */
export type Lock = (player: Player, thing: Usable, kind: string) => unknown;

type Handler = (player: Player, id: string, intent: string | undefined) => Promise<void>;

function refuseIfDown({ vitals }: Player): void {
  if (vitals.life !== 'alive') throw new Refusal('You cannot use that while you are down.');
}

export default defineServer(use, {
  setup(realm) {
    const handlers = new Map<string, Handler>();
    const locks: Lock[] = [];

    function add<Thing extends Usable>(kind: string, rules: UseRules<Thing>): void {
      if (handlers.has(kind)) throw new Error(`Things of the kind "${kind}" are added already`);
      handlers.set(kind, async (player, id, intent) => {
        const { motion } = player;
        // With its gates and lifts where this player saw them.
        const map = bindMap(realm.around(motion).island, { tick: player.tick, switches: realm.switches });
        const lag = motion.mover === NO_MOVER ? LAG_UNITS.walking : LAG_UNITS.riding;
        const thing = rules.things(map).find((each, index) => idOf(each, index) === id);
        refuseIfDown(player);
        if (!thing || !canReach(map, motion, map.placeOf(thing), REACH_UNITS + lag))
          throw new Refusal('That is out of reach.');
        for (const lock of locks) await lock(player, thing, kind);
        // They may have fallen while a lock was being asked.
        refuseIfDown(player);
        await rules.run(player, thing, intent);
      });
    }

    realm.answer(useRequest, (player, { kind, id, intent }) => {
      const handle = handlers.get(kind);
      if (!handle) throw new Refusal('That is out of reach.');
      return handle(player, id, intent);
    });

    return { api: { add, addLock: (lock: Lock) => void locks.push(lock) } };
  },
});
