import type { Motion } from '@tidewake/schema';
import { createBearing, toMoverFrame, type Bearing, type Mover } from '@tidewake/sim/internal';
import type { SavedPlace } from '../storage/index.ts';
import type { Realm } from './public-realm.ts';

/** The mover that carries a hero, if one does. */
export const moverOf = ({ maps }: Realm, { map, mover }: Motion): Mover | undefined =>
  mover < 0 ? undefined : maps[map]!.movers[mover];

/** What a saved place needs if it is on this mover at this tick. */
export function savedRide(
  { switches }: Realm,
  mover: Mover | undefined,
  tick: number,
  at: Bearing,
): Pick<SavedPlace, 'ride'> {
  if (!mover) return {};
  return {
    ride: {
      name: mover.name,
      index: mover.index,
      ...toMoverFrame(mover, tick, switches, at, createBearing()),
    },
  };
}
