import {
  markersOf,
  rulesOfMap,
  type Marker,
  type MovementRules,
  type Vec3,
  type World,
} from '@tidewake/schema';
import { groundDistance, isEnclosed, standingSpot, type Island } from '@tidewake/sim';
import type { Problem } from './problems.ts';

/** An empty is often left at the height of a hero's middle or eyes. */
const MOST_DROP_UNITS = 2;

export const pathOfMap = (id: string): string[] => (id === 'island' ? [id] : ['maps', id]);

/** Every door that leads nowhere, and every spawn at which no hero could stand. */
export function checkMarkers(maps: readonly Island[], world: World): Problem[] {
  const choices = (what: string, names: readonly (string | undefined)[]) =>
    names.some(Boolean) ? `The ${what} are ${names.filter(Boolean).join(', ')}` : `It has no named ${what}`;
  const noMap = (id: string) =>
    `there is no map "${id}". ${choices(
      'maps',
      maps.map((map) => map.id),
    )}`;
  const problems: Problem[] = [];
  if (!maps.some(({ id }) => id === world.start))
    problems.push({ path: ['start'], message: `start: ${noMap(world.start)}` });

  for (const map of maps) {
    const { markers, level } = rulesOfMap(world, map.id);
    const report = (marker: Marker, problem: string) => {
      const index = map.markers.indexOf(marker);
      const isInData = index < markers.length;
      const name =
        marker.name === undefined ? `at ${[marker.x, marker.y, marker.z].join(', ')}` : `"${marker.name}"`;
      problems.push({
        path: [...pathOfMap(map.id), ...(isInData ? ['markers', index] : ['level'])],
        message: `the ${marker.type} ${name} ${level && !isInData ? `in ${level.file}` : `of the map "${map.id}"`} ${problem}`,
      });
    };

    const names = new Set<string | undefined>();
    for (const spawn of markersOf(map, 'spawn')) {
      const problem =
        names.has(spawn.name) && spawn.name
          ? 'has the name of another'
          : whyNoStanding(map, spawn, world.movement);
      if (problem) report(spawn, problem);
      names.add(spawn.name);
    }
    for (const door of markersOf(map, 'door')) {
      const target = maps.find(({ id }) => id === door.to);
      const spawns = target ? markersOf(target, 'spawn').map(({ name }) => name) : [];
      if (!target) report(door, `leads nowhere: ${noMap(door.to)}`);
      else if (door.spawn !== undefined && !spawns.includes(door.spawn))
        report(
          door,
          `leads nowhere: the map "${door.to}" has no spawn "${door.spawn}". ${choices('spawns', spawns)}`,
        );
    }
  }
  return problems;
}

function whyNoStanding(map: Island, { x, y, z }: Marker, { radius }: MovementRules): string | undefined {
  const floor = map.body.footing(x, y, z);
  const knee = { x, y: y + map.body.stepHeight, z };
  if (isEnclosed(map.solids, knee) && !isWholeRoom(map, knee)) return 'is inside a wall';
  if (floor <= map.body.bottom) return 'is in the air, with no floor under it';
  if (y - floor > MOST_DROP_UNITS) return `is in the air, ${(y - floor).toFixed(1)} u above the floor`;
  const spot = standingSpot(map, { x, y, z });
  return spot && groundDistance(spot, { x, z }) < radius / 2
    ? undefined
    : 'is in a wall, or has no room for a hero to stand';
}

/** A room that is one box with its faces turned outward is closed as a wall is, but it fills the level both ways. */
function isWholeRoom({ solids }: Island, at: Vec3): boolean {
  return (['x', 'z'] as const).every((axis) => {
    const reach = (way: number) => solids.raycast(at, { x: 0, y: 0, z: 0, [axis]: way })?.distance ?? 0;
    return reach(1) + reach(-1) > (solids.bounds.max[axis] - solids.bounds.min[axis]) / 2;
  });
}
