// The first part of a hero's step: a tick passes, and movers carry and push the hero.
import { NO_MOVER, type Motion, type Vec3 } from '@tidewake/schema';
import { groundDistance } from '../../plane.ts';
import { escape, isWithinMover, moversIn } from './escape.ts';
import { comesNear, isNearMover, moversAround } from './nearby.ts';
import { carrierOf, carry, hop, turnRider } from './riding.ts';
import { copyPoint, longestApproach, shove, shoved } from './shove.ts';
import type { StepView } from './step-view.ts';
import { scratchPoint } from '../../scratch-point.ts';

/** Enough for the thinnest hero between the two fastest movers. */
const MOST_SUBSTEPS = 128;

const feet = scratchPoint();
/** Where the feet were as the substep began. */
const start = scratchPoint();
/** What the movers near the hero do in this tick. */
const outlook = { substeps: 1, hasLeap: false };

/**
 * Brings a hero from their place a tick ago to their place at the view's tick. That tick is cut into substeps, so
 * short that no mover gets past the hero's middle in one.
 */
export function meetMovers(motion: Motion, view: StepView): void {
  const { island: map, tick, switches } = view;
  if (motion.crushed || (motion.mover === NO_MOVER && !isNearMover(map, motion))) return;
  const { substeps, hasLeap } = lookAhead(motion, view);
  let carrier = carrierOf(motion, map);
  if (carrier && !carrier.moves(tick - 1, tick, switches)) carrier = undefined;

  copyPoint(motion, feet);
  view.tick = tick - 1;
  for (let substep = 1; substep <= substeps && !motion.crushed; substep++) {
    const before = view.tick;
    view.tick = tick - 1 + substep / substeps;
    const hops = carrier !== undefined && hasLeap && carrier.leaps(before, view.tick, switches);
    if (carrier && hops && !hop(carrier, feet, before, view)) {
      carrier = undefined;
      motion.mover = NO_MOVER;
    }
    copyPoint(feet, start);
    const hasRoom = (carrier && !hops && carry(carrier, feet, before, view)) || shove(map.body, feet);
    if (hasRoom && !hasEndedWithin(view, hasLeap)) continue;
    copyPoint(start, feet);
    motion.crushed = !survivesSqueeze(view, before);
  }
  if (carrier) turnRider(motion, carrier, tick - 1, view);
  placeAt(motion, feet);
  view.tick = tick;
}

/** The two fastest movers set the number of substeps, since one may take the hero toward the other. */
function lookAhead(motion: Motion, { island: map, tick, switches }: StepView): typeof outlook {
  let fastest = 0;
  let nextFastest = 0;
  outlook.hasLeap = false;
  for (const mover of moversAround(map, motion)) {
    if (mover.index !== motion.mover && !comesNear(mover, map, motion)) continue;
    const travel = mover.travel(tick - 1, tick, switches);
    nextFastest = Math.max(nextFastest, Math.min(fastest, travel));
    fastest = Math.max(fastest, travel);
    outlook.hasLeap ||= mover.leaps(tick - 1, tick, switches);
  }
  const needed = Math.ceil((fastest + nextFastest) / longestApproach(map.body));
  outlook.substeps = Math.min(MOST_SUBSTEPS, Math.max(1, needed));
  return outlook;
}

/** A hero who was not clear of a thick mover, as after its leap, may have found room on the inside of its faces. */
function hasEndedWithin({ island: map }: StepView, hasLeap: boolean): boolean {
  const wasDeep = groundDistance(start, feet) > 2 * longestApproach(map.body);
  return (hasLeap || wasDeep) && isWithinMover(map, feet);
}

/** Only a loop that closes in on a hero crushes them while there is room elsewhere. One with a switch never does. */
function survivesSqueeze(view: StepView, fromTick: number): boolean {
  const { island: map, tick, switches } = view;
  const movers = moversIn(map, feet);
  // They are in something that stands still, where a feature has put them.
  if (movers.length === 0) return true;
  if (movers.some(({ isSwitched }) => isSwitched)) {
    escape(map, feet, movers);
    return true;
  }
  view.tick = fromTick;
  const wasInside = !shoved(map.body, feet, feet.x, feet.y, feet.z);
  view.tick = tick;
  return (
    (wasInside || movers.some((mover) => mover.leaps(fromTick, tick, switches))) && escape(map, feet, movers)
  );
}

export function placeAt(motion: Motion, { x, y, z }: Vec3): void {
  motion.x = Math.fround(x);
  motion.y = Math.fround(y);
  motion.z = Math.fround(z);
}
