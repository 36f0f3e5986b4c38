import type { Connection } from '@tidewake/netcode';
import { TICK_HZ, type Vec2 } from '@tidewake/schema';
import { serverSide } from '@tidewake/tools/testing';
import { tide } from '../../tide/shared.ts';
import { tideCourse, tideCycleSeconds } from '../../tide/shared/clock.ts';

/** Open, level flats of the island that tests play on, with 20 u clear toward −X. */
export const ON_THE_FLATS: Vec2 = { x: -10, z: 60 };

/** Winds the island's clock forward to this far into its next tide. */
export function skipTo(connection: Connection, cycleSeconds: number): void {
  const { realm } = serverSide(connection);
  const rules = tide.configOf(realm.world);
  const cycleTicks = tideCycleSeconds(rules) * TICK_HZ;
  tide.stateOf(realm.state).mode = 'auto';
  realm.moveWater(tideCourse(rules));
  realm.tick = Math.ceil(realm.tick / cycleTicks) * cycleTicks + cycleSeconds * TICK_HZ;
}
