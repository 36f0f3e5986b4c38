import { FIRST_MAP, type World } from '@tidewake/schema';
import {
  ENGINE_MARKERS,
  markersOf,
  rulesOfMap,
  type Marker,
  type MovementRules,
} from '@tidewake/schema/internal';
import { groundDistance, standingSpot, type GameMap } from '@tidewake/sim';
import { MOST_MARKER_OFFSET, isBuried } from '@tidewake/sim/internal';
import type { Problem } from './problems.ts';

export const pathOfMap = (id: string): string[] => (id === FIRST_MAP ? [id] : ['maps', id]);

/** Every door that leads nowhere, and every spawn at which no hero could stand. */
export function checkMarkers(maps: readonly GameMap[], world: World): Problem[] {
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
      problems.push({
        path: [...pathOfMap(map.id), ...(isInData ? ['markers', index] : ['level'])],
        message: `the ${marker.type} ${nameOf(marker)} ${level && !isInData ? `in ${level.file}` : `of the map "${map.id}"`} ${problem}`,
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

/** A line for each marker of a feature that is sealed inside something, where no hero could reach it. */
export function buriedMarkers(map: GameMap): string[] {
  return map.markers
    .filter((marker) => !Object.hasOwn(ENGINE_MARKERS, marker.type) && !marker.ride && isBuried(map, marker))
    .map((marker) => `the ${marker.type} ${nameOf(marker)} of the map "${map.id}" is inside a wall`);
}

const nameOf = ({ name, x, y, z }: Marker) =>
  name === undefined ? `at ${[x, y, z].join(', ')}` : `"${name}"`;

function whyNoStanding(
  map: GameMap,
  { x, y, z, ride }: Marker,
  { radius }: MovementRules,
): string | undefined {
  if (ride) return undefined;
  const floor = map.body.footing(x, y, z);
  if (isBuried(map, { x, y, z }))
    return y - floor > MOST_MARKER_OFFSET
      ? `is inside a closed mesh, ${(y - floor).toFixed(1)} u above its bottom`
      : 'is inside a wall';
  if (floor <= map.body.bottom) return 'is in the air, with no floor under it';
  if (y - floor > MOST_MARKER_OFFSET) return `is in the air, ${(y - floor).toFixed(1)} u above the floor`;
  const spot = standingSpot(map, { x, y, z });
  return spot && groundDistance(spot, { x, z }) < radius / 2
    ? undefined
    : 'is in a wall, or has no room for a hero to stand';
}
