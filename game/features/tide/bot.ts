import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { isTidal, tide } from './shared.ts';
import { tideAt, tideOf, type Tide } from './shared/clock.ts';

/** Of the run speed: wading and rocks take the rest. */
const RETREAT_PACE = 0.7;
/** Within this of home, a bot has got away. */
const SAFE_UNITS = 8;

/** Runs from the flood to the nearest shore, and on home. */
export default defineBot(tide, {
  setup({ connection, random }, { config }) {
    const { hero } = connection;
    const [seatYaw, seatUnits] = [random() * 2 * Math.PI, SAFE_UNITS * (0.15 + 0.3 * random())];
    let leaving = false;

    function isFloodNear({ phase, held }: Tide): boolean {
      if (phase === 'high' || held) return phase === 'high';
      if (phase === 'falling') return false;
      const shore = connection.island.nearestShore(hero.position.x, hero.position.z);
      const escapeSeconds =
        groundDistance(hero.position, shore) / (connection.data.world.movement.runSpeed * RETREAT_PACE);
      return (
        tideAt(connection.roomMs / 1000 + escapeSeconds, config).level >
        config.lowLevel + config.sweepDepth / 2
      );
    }

    function decide(): Plan | undefined {
      const { island: map } = connection;
      if (!isTidal(map)) return undefined;
      const { x, z } = hero.position;
      const now = tideOf(connection);
      const isSafe = groundDistance(hero.position, map.home) < SAFE_UNITS;
      // Once on its way it goes all the way, even if a short cycle has turned meanwhile.
      leaving = (leaving && (!isSafe || now.phase === 'rising')) || isFloodNear(now);
      if (!leaving) return undefined;
      const onFlats = map.heightAt(x, z) < config.highLevel - config.sweepDepth;
      return { goTo: onFlats ? map.nearestShore(x, z) : pointAhead(map.home, seatYaw, seatUnits) };
    }

    return { behaviours: [{ priority: PRIORITY.safety + 10, decide }] };
  },
});
