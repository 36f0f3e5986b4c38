import type { Vec2, Vec3 } from '@tidewake/schema';
import { markersOf, type BakedMap, type MapRules, type MovementRules } from '@tidewake/schema/internal';
import { lengthOf } from '../plane.ts';
import type { GameMap } from './game-map.ts';
import { spotOnLargestFloor } from './largest-floor.ts';
import { standingSpot } from './standing-spot.ts';
import { dryHeight } from './water-marks.ts';

/** The data describes a map that nobody could play on. */
export class MapError extends Error {}

/** On terrain, heroes appear within this distance of home, so no scenery stands there. */
export const SPAWN_RADIUS = 4;

/** The place of the spawn that is a map's home. Undefined if it has none, or if the data gives a `home`. */
export function homeSpawn(map: GameMap, rules: MapRules): BakedMap['home'] | undefined {
  const spawns = markersOf(map, 'spawn');
  const spawn = spawns.find(({ home }) => home) ?? spawns.find(({ home }) => home === undefined);
  if (!spawn || rules.home) return undefined;
  const { x, y, z, ride } = spawn;
  return { x, y, z, ...(ride && { ride }) };
}

/**
 * Where a home is that is not a spawn: where the data says, or where the terrain was shaped for one, or else the best
 * place that there is. Throws a MapError if it cannot be there, or anywhere.
 */
export function settleHome(map: GameMap, rules: MapRules, movement: MovementRules, planned?: Vec2): Vec3 {
  if (!map.hasTerrain) return homeOnLevel(map, rules, movement);

  const isUnderLevel =
    planned &&
    map.colliders.isClear(planned.x, planned.z, SPAWN_RADIUS) &&
    !map.isClear(planned.x, planned.z, SPAWN_RADIUS);
  const wanted = rules.home ?? (isUnderLevel ? undefined : planned);
  const onMap = rules.heightmap ? ` on ${rules.heightmap.file}` : '';
  if (!wanted) {
    const chosen = chooseHome(map);
    if (chosen) return chosen;
    const height = map.water ? ` at ${dryHeight(map.water)} or higher,` : '';
    throw new MapError(
      `there is no open dry land${onMap}: a home needs ground${height} ${SPAWN_RADIUS} u clear of props`,
    );
  }

  const home = { x: wanted.x, y: map.heightAt(wanted.x, wanted.z), z: wanted.z };
  const where = `home, at x ${home.x} and z ${home.z},`;
  if (home.y < dryHeight(map.water))
    throw new MapError(`${where} is not dry at high water${onMap}: move ${map.id}.home`);
  if (!map.isClear(home.x, home.z, SPAWN_RADIUS)) {
    throw new MapError(
      `${where} needs ${SPAWN_RADIUS} u clear of props and of the map's edge: move the prop, or ${map.id}.home`,
    );
  }
  return home;
}

function homeOnLevel(map: GameMap, { home, level }: MapRules, movement: MovementRules): Vec3 {
  const spot = home ? standingSpot(map, { ...home, y: map.body.top }) : spotOnLargestFloor(map, movement);
  if (spot) return spot;
  const where = home ? ` under home, at x ${home.x} and z ${home.z}` : '';
  throw new MapError(
    `${level?.file} has no floor with room to stand${where}. Check that it was exported with +Y up`,
  );
}

/** Finds level, open ground far from the water. Returns nothing if the map has no dry ground at all. */
function chooseHome({ ground, water, isClear }: GameMap): Vec3 | undefined {
  const isDry = (index: number) => ground.yOf(index) >= dryHeight(water);
  const stepsInland = ground.stepsFrom(ground.indicesWhere((index) => !isDry(index)));
  let best: Vec3 | undefined;
  let bestScore = -Infinity;
  for (const index of ground.indicesWhere(isDry)) {
    const point = ground.pointOf(index);
    const { lowest, highest } = ground.rangeAround(point.x, point.z, 2 * SPAWN_RADIUS);
    // On a map that is dry all over, the middle is the farthest inland.
    const inland = stepsInland[index]! >= 0 ? stepsInland[index]! : ground.size - lengthOf(point.x, point.z);
    // Room to gather matters most, then level ground, then being far from the sea.
    const score = 10 * Math.min(inland, 3 * SPAWN_RADIUS) - 3 * (highest - lowest) + inland;
    if (score > bestScore && isClear(point.x, point.z, SPAWN_RADIUS)) {
      best = point;
      bestScore = score;
    }
  }
  return best;
}
