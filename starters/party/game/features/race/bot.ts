import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { bindMap, groundDistance, perMap, pointAhead, yawToward, type GameMap } from '@tidewake/sim';
import { isPlaying } from '../matches/shared.ts';
import { race } from './shared.ts';

/** How far a jump goes, and how long it takes. */
const JUMP = { units: 4, ticks: 19 };
/** A floor that is farther below than this is no place to land. */
const DROP_UNITS = 4;
/** A bot turns to the next waypoint this long before it reaches one. */
const CORNER_UNITS = 1.5;

const routeOn = perMap((map) => race.markersOf(map, 'waypoint').toSorted((a, b) => a.order - b.order));

export default defineBot(race, {
  setup({ connection, random }) {
    // Each bot has its own line, and a pace that a person can beat.
    const [aside, pace] = [random() * 1.6 - 0.8, 0.62 + random() * 0.22];

    function decide(): Plan | undefined {
      if (!isPlaying(connection, race)) return undefined;
      const { motion, island: map, tick, switches } = connection;
      // The last leg that the bot has begun. It needs no memory, so it still holds after a fall.
      const route = routeOn(map);
      const goal = route.findLast((to, index) => {
        const from = route[index - 1];
        return (
          !from ||
          groundDistance(motion, from) < CORNER_UNITS ||
          groundDistance(motion, to) < groundDistance(from, to)
        );
      });
      if (!goal || (goal === route.at(-1) && groundDistance(motion, goal) < CORNER_UNITS)) return {};

      const yaw = yawToward(motion, { x: goal.x + aside, z: goal.z });
      function hasFloor(units: number, on: GameMap = map): boolean {
        const { x, z } = pointAhead(motion, yaw, units);
        return (on.floorBelow(x, motion.y + 10, z) ?? -Infinity) > motion.y - DROP_UNITS;
      }
      const ahead = pointAhead(motion, yaw, 1.2);
      const isBlocked = !map.isClear(ahead.x, ahead.z, 0.5, motion.y);
      const isAtEdge = motion.grounded && !hasFloor(0.8);
      const floorStays = () => hasFloor(JUMP.units, bindMap(map, { tick: tick + JUMP.ticks, switches }));
      if (isAtEdge && !(hasFloor(JUMP.units) && floorStays())) return { decideInMs: 0 };

      const wantsJump = motion.grounded
        ? isAtEdge || isBlocked
        : motion.riseSpeed < -2 && (isBlocked || !hasFloor(1));
      return {
        move: pointAhead({ x: 0, z: 0 }, yaw, motion.grounded ? pace : 1),
        press: wantsJump && !race.motionOf(motion).heldJump ? ['jump'] : [],
        decideInMs: 0,
      };
    }
    return { behaviours: [{ priority: PRIORITY.work, decide }] };
  },
});
