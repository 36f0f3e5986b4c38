// The first part of a hero's step: time passes, and movers carry and push the hero.
import { NO_MOVER, type Motion, type Vec3 } from '@tidewake/schema';
import { isOnCliff } from '../hero/rise-and-fall.ts';
import { groundDistance } from '../plane.ts';
import { escape, isWithinMover, moversIn, pushOutOfMovers } from './escape.ts';
import type { Mover } from './mover.ts';
import { comesNear, isNearMover, moversAround } from './nearby.ts';
import { carried, carrierOf, turnRider, updateCarrier } from './riding.ts';
import { copyPoint, longestApproach, shove, shoved } from './shove.ts';
import type { StepView } from './step-view.ts';

/** Of a longer wait between two steps, only this much is played out. For the rest a rider is simply kept in place. */
const LONGEST_CATCH_UP_TICKS = 150;
/** Enough for the thinnest hero between the two fastest movers. */
const MOST_SUBSTEPS = 128;

const feet: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };
/** Where the feet were as the substep began. */
const start: Vec3 = { x: 0.5, y: 0.5, z: 0.5 };

/** Brings a hero from their place at `fromTick` to their place at the view's tick. */
export function meetMovers(motion: Motion, view: StepView, fromTick: number): void {
  const toTick = view.tick;
  const firstTick = Math.min(toTick, Math.max(fromTick, toTick - LONGEST_CATCH_UP_TICKS));
  if (firstTick !== fromTick) skipTime(motion, view, fromTick, firstTick);
  for (let tick = firstTick; tick < toTick && !motion.crushed; tick++) {
    if (motion.mover === NO_MOVER && !isNearMover(view.island, motion)) break;
    if (tick > firstTick) updateCarrier(motion, view);
    passTick(motion, view, tick, Math.min(toTick, tick + 1));
  }
  view.tick = toTick;
}

function skipTime(motion: Motion, view: StepView, fromTick: number, toTick: number): void {
  const carrier = carrierOf(motion, view.island);
  view.tick = toTick;
  copyPoint(motion, feet);
  if (carrier) {
    copyPoint(carried(carrier, feet, fromTick, view), feet);
    turnRider(motion, carrier, fromTick, view);
  }
  pushOutOfMovers(view.island, feet);
  placeAt(motion, feet);
}

/** A tick is cut into substeps so short that no mover gets past the hero's middle in one. */
function passTick(motion: Motion, view: StepView, fromTick: number, toTick: number): void {
  const { island: map, switches } = view;
  let carrier = carrierOf(motion, map);
  let fastest = 0;
  let nextFastest = 0;
  let hasLeap = false;
  for (const mover of moversAround(map, motion)) {
    if (mover !== carrier && !comesNear(mover, map, motion)) continue;
    const travel = mover.travel(fromTick, toTick, switches);
    const leaps = mover.leaps(fromTick, toTick, switches);
    nextFastest = Math.max(nextFastest, Math.min(fastest, travel));
    fastest = Math.max(fastest, travel);
    hasLeap ||= leaps;
    if (mover !== carrier) continue;
    // One that leaps leaves its riders behind.
    if (leaps) motion.mover = NO_MOVER;
    if (leaps || travel === 0) carrier = undefined;
  }
  const needed = Math.ceil((fastest + nextFastest) / longestApproach(map.body));
  const substeps = Math.min(MOST_SUBSTEPS, Math.max(1, needed));

  copyPoint(motion, feet);
  view.tick = fromTick;
  for (let substep = 1; substep <= substeps; substep++) {
    const before = view.tick;
    view.tick = fromTick + ((toTick - fromTick) * substep) / substeps;
    copyPoint(feet, start);
    const hasRoom = (carrier && carry(carrier, view, before)) || shove(map.body, feet);
    if (hasRoom && !hasEndedWithin(view, hasLeap)) continue;
    copyPoint(start, feet);
    if (survivesSqueeze(view, before)) continue;
    motion.crushed = true;
    break;
  }
  if (carrier) turnRider(motion, carrier, fromTick, view);
  placeAt(motion, feet);
}

/** Gives false if there is no room where the mover would take the feet. Walls and cliffs hold a rider back. */
function carry(carrier: Mover, view: StepView, fromTick: number): boolean {
  const { x, y, z } = carried(carrier, feet, fromTick, view);
  const end = shoved(view.island.body, feet, x, y, z);
  if (!end || (end.y > y && isOnCliff(view.island, end.x, end.y, end.z))) return false;
  copyPoint(end, feet);
  return true;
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
