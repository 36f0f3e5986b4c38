// Cheap tests of whether movers can matter to a hero.
import type { Vec3 } from '@tidewake/schema';
import type { Surroundings } from '../footing.ts';
import type { GameMap } from '../../map/game-map.ts';
import type { Mover } from '../../movers/mover.ts';
import { isBoxNear } from '../../movers/pose.ts';
import { NO_SWITCHES } from '../../movers/switches.ts';

/** As far as the fastest mover takes a hero in a tick. */
const NEAR_UNITS = 2;

/** Every mover that `comesNear` a hero here, and some others. */
export const moversAround = ({ moverGrid, body }: GameMap, { x, z }: Vec3): readonly Mover[] =>
  moverGrid.near(x, z, body.rules.radius + NEAR_UNITS);

/** Whether this mover ever comes near a hero who stands here. */
export const comesNear = ({ range }: Mover, { body }: GameMap, { x, y, z }: Vec3): boolean =>
  isBoxNear(range, x, z, body.rules.radius + NEAR_UNITS, y - NEAR_UNITS, y + body.height + NEAR_UNITS);

/** Whether any mover ever comes near a hero who stands here. */
export function isNearMover(map: GameMap, at: Vec3): boolean {
  for (const mover of moversAround(map, at)) if (comesNear(mover, map, at)) return true;
  return false;
}

/** Whether a mover that ever comes near a hero here moves in this tick. If none does, a resting hero stays at rest. */
export function isMoverMovingNear(
  { island: map, tick = 0, switches = NO_SWITCHES }: Surroundings,
  at: Vec3,
): boolean {
  for (const mover of moversAround(map, at)) {
    if (comesNear(mover, map, at) && mover.moves(tick - 1, tick, switches)) return true;
  }
  return false;
}
