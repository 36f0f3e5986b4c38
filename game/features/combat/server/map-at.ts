import type { Place } from '@tidewake/schema';
import type { Realm } from '@tidewake/server-core';
import { bindMap, type GameMap } from '@tidewake/sim';

/** A place's map, with its movers where they are at a tick. The next call may change the result. */
export type MapAt = (place: Place, tick: number) => GameMap;

/** A player's screen shows movers at their own hero's tick, and not at the room's. */
export function createMapAt(realm: Realm): MapAt {
  const views = new Map<GameMap, { time: { tick: number }; map: GameMap }>();
  return (place, tick) => {
    const { island: map } = realm.around(place);
    if (!views.has(map)) {
      const time = { tick, switches: map.time.switches };
      views.set(map, { time, map: bindMap(map, time) });
    }
    const view = views.get(map)!;
    view.time.tick = tick;
    return view.map;
  };
}
