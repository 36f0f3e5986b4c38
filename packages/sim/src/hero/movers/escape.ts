// The way out for a hero whom a shove cannot free: under a gate, or inside a mover that has leapt onto them.
import type { Vec3 } from '@tidewake/schema';
import { SKIN } from '../../collision/hero-collider.ts';
import type { GameMap } from '../../map/game-map.ts';
import { groundDistance } from '../../plane.ts';
import type { Mover } from '../../movers/mover.ts';
import { MovingSolids, type MoverFilter } from '../../movers/moving-solids.ts';
import { moversAround } from './nearby.ts';
import { isBoxNear } from '../../movers/pose.ts';
import { DOWN, SIDEWAYS, UP, copyPoint, shove } from './shove.ts';

const FARTHEST_UNITS = 32;
/** Of the hero's height: a point that is in the trunk, however long the legs are. */
const CHEST = 0.75;
const ALL_ROUND = [UP, ...SIDEWAYS];

/** Runs `work` while only some of a bound map's movers are solid. */
export function among<Result>({ solids }: GameMap, only: MoverFilter, work: () => Result): Result {
  if (!(solids instanceof MovingSolids)) return work();
  const { counts } = solids;
  solids.counts = (mover) => only(mover) && counts?.(mover) !== false;
  const result = work();
  solids.counts = counts;
  return result;
}

function solidMoversAt(map: GameMap, feet: Vec3): Mover[] {
  const { solids, body, time } = map;
  if (!(solids instanceof MovingSolids)) return [];
  return moversAround(map, feet).filter(
    (mover) =>
      solids.counts?.(mover) !== false &&
      isBoxNear(mover.posedAt(time).bounds, feet.x, feet.z, body.rules.radius, feet.y, feet.y + body.height),
  );
}

/** Whether every face of a mover that a hero sees is turned away. From a cabin, they see out through its door. */
function encloses(mover: Mover, { time, body }: GameMap, { x, y, z }: Vec3): boolean {
  const posed = mover.posedAt(time);
  const chest = { x, y: y + CHEST * body.height, z };
  return ALL_ROUND.every((way) => posed.raycast(chest, way)?.isFromBehind);
}

/** A triangle has no inside, so a hero can be within a thick mover and overlap nothing. */
export const isWithinMover = (map: GameMap, feet: Vec3): boolean =>
  solidMoversAt(map, feet).some((mover) => encloses(mover, map, feet));

/** The movers that are where a hero is. */
export function moversIn(map: GameMap, feet: Vec3): Mover[] {
  const { body, still } = map;
  const { x, y, z } = feet;
  const floor = Math.max(y, still.body.footing(x, y, z, 0));
  const overlaps = () => body.footing(x, y, z, 0) > floor + SKIN || body.moverDepth(x, y, z) > SKIN;
  return solidMoversAt(map, feet).filter(
    (mover) => encloses(mover, map, feet) || among(map, (each) => each === mover, overlaps),
  );
}

/** Takes feet to the nearest place with room, through these movers and nothing else. Gives false if there is none. */
export function escape(map: GameMap, feet: Vec3, through: readonly Mover[]): boolean {
  const spot =
    search(map, feet, through, [UP], map.body.height / 2) ??
    search(map, feet, through, SIDEWAYS, FARTHEST_UNITS) ??
    search(map, feet, through, [UP, DOWN], FARTHEST_UNITS);
  if (spot) copyPoint(spot, feet);
  return spot !== undefined;
}

/** Sends a scout each way, all at one pace, and gives the first place where one has room. */
function search(
  map: GameMap,
  from: Vec3,
  through: readonly Mover[],
  ways: readonly Vec3[],
  farthest: number,
): Vec3 | undefined {
  const { body } = map;
  const stride = Math.min(body.rules.radius / 2, body.longestRise);
  const advance = ({ at, way }: { at: Vec3; way: Vec3 }): boolean => {
    const { x, y, z } = at;
    if (!body.moveTo(at, x + way.x * stride, y + way.y * stride, z + way.z * stride)) return false;
    const gain = (at.x - x) * way.x + (at.y - y) * way.y + (at.z - z) * way.z;
    return gain > stride / 4 && at.y - y < body.height;
  };
  const roomAt = ({ x, y, z }: Vec3): Vec3[] => {
    const spot = { x, y, z };
    return body.moveTo(spot, x, y, z, stride) && !isWithinMover(map, spot) ? [spot] : [];
  };

  let scouts = ways.map((way) => ({ way, at: { x: from.x, y: from.y, z: from.z } }));
  for (let gone = 0; gone < farthest && scouts.length > 0; gone += stride) {
    const setOut = scouts;
    scouts = among(
      map,
      (mover) => !through.includes(mover),
      () => setOut.filter(advance),
    );
    const spots = scouts.flatMap(({ at }) => roomAt(at));
    if (spots.length > 0)
      return spots.toSorted((a, b) => groundDistance(a, from) - groundDistance(b, from))[0];
  }
  return undefined;
}

/**
 * Moves feet out of any mover that has come onto them, to the nearer side and never through a wall. It is for things
 * that walk as a hero does, such as creatures. Says whether any had.
 */
export function pushOutOfMovers(map: GameMap, feet: Vec3): boolean {
  if (moversAround(map, feet).length === 0) return false;
  const movers = moversIn(map, feet);
  if (movers.length === 0) return false;
  const spot = { x: feet.x, y: feet.y, z: feet.z };
  if (shove(map.body, spot) && !isWithinMover(map, spot)) copyPoint(spot, feet);
  else escape(map, feet, movers);
  return true;
}
