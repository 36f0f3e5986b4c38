import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pickOne, pointAhead, strandOf, tideAt } from '@tidewake/sim';
import { nearestTo, type CreateUrge } from './urge.ts';

const RESCUE_UNITS = 15;
const HEALTH_FRAC = { leaveAt: 0.3, returnAt: 0.9 };
/** Of the run speed: wading and rocks take the rest. */
const RETREAT_PACE = 0.7;
/** Water this deep is worth neither walking into nor staying in. */
const WET_UNITS = 0.5;

export function isWet({ island, tide }: Connection, { x, z }: Vec2): boolean {
  return tide.level - island.heightAt(x, z) > WET_UNITS;
}

export const helpUp: CreateUrge = ({ hero, heroes }) => {
  return () => {
    const fallen = nearestTo(hero.position, heroes.values(), RESCUE_UNITS, ({ life }) => life === 'downed');
    return fallen && { goTo: fallen.position };
  };
};

/** Runs from the flood to the nearest shore and on to camp, where it also goes to heal. */
export const retreat: CreateUrge = (connection, random) => {
  const { hero, island } = connection;
  const { vitals, tide: tideRules, movement } = connection.data.world;
  const seat = pointAhead(island.home, random() * 2 * Math.PI, vitals.campRadius * (0.15 + 0.3 * random()));
  let healing = false;
  let leaving = false;

  function isFloodNear(): boolean {
    const { phase, held } = connection.tide;
    if (phase === 'high' || held) return phase === 'high';
    if (phase === 'falling') return false;
    const shore = island.nearestShore(hero.position.x, hero.position.z);
    const escapeSeconds = groundDistance(hero.position, shore) / (movement.runSpeed * RETREAT_PACE);
    const then = tideAt(connection.roomMs / 1000 + escapeSeconds, tideRules);
    return then.level > tideRules.lowLevel + tideRules.sweepDepth / 2;
  }

  return () => {
    const { position, health } = hero;
    const { phase } = connection.tide;
    const inCamp = groundDistance(position, island.home) < vitals.campRadius;
    healing = health < vitals.maxHealth * (healing ? HEALTH_FRAC.returnAt : HEALTH_FRAC.leaveAt);
    // Once on its way it goes all the way, even if a short cycle has turned meanwhile.
    leaving = (leaving && (!inCamp || phase === 'rising')) || isFloodNear();
    if (!leaving && !healing) return undefined;
    const onFlats = island.heightAt(position.x, position.z) < tideRules.highLevel - tideRules.sweepDepth;
    return { goTo: leaving && onFlats ? island.nearestShore(position.x, position.z) : seat };
  };
};

/** Heads for some part of the flats, and follows the ebb out if that is still covered. */
export const explore: CreateUrge = (connection, random) => {
  const strand = strandOf(connection.island);
  let goal = pickOne(strand, random)!;

  return () => {
    const { position } = connection.hero;
    if (groundDistance(position, goal) < 3) goal = pickOne(strand, random)!;
    return isWet(connection, position) && isWet(connection, goal)
      ? { goTo: connection.island.home }
      : { goTo: goal };
  };
};
