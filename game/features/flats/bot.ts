import { PRIORITY, canReach, defineBot, isWet, type Plan } from '@tidewake/bot-core';
import { FIRST_MAP, type Vec3 } from '@tidewake/schema';
import { groundDistance, perMap, pickOne } from '@tidewake/sim';
import { flats } from './shared.ts';
import { strandOf } from './shared/drifts.ts';

const strandFor = perMap(strandOf);

/** Heads for some part of the flats, and follows the ebb out if that is still covered. */
export default defineBot(flats, {
  setup({ connection, random }) {
    let goal: Vec3 | undefined;

    function decide(): Plan | undefined {
      const { island: map, hero, data } = connection;
      if (map.index > 0) return data.world.start === FIRST_MAP ? { goTo: { x: 0, z: 0, map: 0 } } : undefined;
      if (!goal || groundDistance(hero.position, goal) < 3) goal = pickOne(strandFor(map), random);
      if (!goal || !canReach(connection, goal)) return (goal = undefined);
      return { goTo: isWet(connection, hero.position) && isWet(connection, goal) ? map.home : goal };
    }

    return { behaviours: [{ priority: PRIORITY.explore, decide }] };
  },
});
