import { PRIORITY, canReach, defineBot, isShutOff, nearestTo, type Plan } from '@tidewake/bot-core';
import { groundDistance } from '@tidewake/sim';
import { useRequest } from '../use/shared.ts';
import { canReach as isInReach } from '../use/shared/reach.ts';
import { levers, leversOn } from './shared.ts';

/** How long a bot gives a gate to open, before it tries the same lever again. */
const PATIENCE_MS = 20_000;
const HOME_UNITS = 3;

/** A bot leaves levers to the players, unless a gate has shut it in. */
export default defineBot(levers, {
  setup({ connection, oneAtATime }) {
    const triedMs = new Map<string, number>();
    const isTried = (id: string) => Math.abs(connection.roomMs - (triedMs.get(id) ?? Infinity)) < PATIENCE_MS;

    function decide(): Plan | undefined {
      const { island: map, motion } = connection;
      const all = leversOn(map);
      if (all.length === 0) return undefined;
      if (!isShutOff(connection, map.home)) {
        if (groundDistance(motion, map.home) < HOME_UNITS) triedMs.clear();
        // The gate may not stay open for long.
        return all.some(({ id }) => isTried(id)) ? { goTo: map.home } : undefined;
      }

      const untried = all
        .filter(({ id }) => !isTried(id))
        .map((lever) => ({ lever, position: map.placeOf(lever) }));
      const nearest = nearestTo(motion, untried, Infinity, ({ position }) => canReach(connection, position));
      if (!nearest) return undefined;
      const { lever, position } = nearest;
      if (!isInReach(map, motion, position)) return { goTo: position };
      oneAtATime(() => {
        triedMs.set(lever.id, connection.roomMs);
        const intent =
          levers.stateOf(connection.state).pulled.has(lever.id) && lever.seconds === 0 ? 'off' : 'on';
        return connection.request(useRequest, { kind: 'lever', id: lever.id, intent });
      });
      return {};
    }

    return { behaviours: [{ priority: PRIORITY.explore + 50, decide }] };
  },
});
