import { PRIORITY, defineBot, isWet, type Plan } from '@tidewake/bot-core';
import { groundDistance, pickOne } from '@tidewake/sim';
import { flats } from './shared.ts';
import { strandOf } from './shared/drifts.ts';

/** Heads for some part of the flats, and follows the ebb out if that is still covered. */
export default defineBot(flats, {
  setup({ connection, random }) {
    const strand = strandOf(connection.island);
    if (strand.length === 0) return { behaviours: [] };
    let goal = pickOne(strand, random)!;

    function decide(): Plan {
      const { position } = connection.hero;
      if (groundDistance(position, goal) < 3) goal = pickOne(strand, random)!;
      return { goTo: isWet(connection, position) && isWet(connection, goal) ? connection.island.home : goal };
    }

    return { behaviours: [{ priority: PRIORITY.explore, decide }] };
  },
});
