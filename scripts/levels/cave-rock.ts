import { createNoise, type Face, type Point } from '@tidewake/sim';
import type { ColouredFace } from '@tidewake/tools/internal/levels';
import { Color } from 'three';

/** North is up, and a letter is 2 u: # rock, a comma for the low passage, a dot for the hall, u for its upper floor. */
const PLAN = `
#################
#####...#########
#####...#uuuu####
######,,#uuuuu###
######.....#uu###
##uuu#.....#uuu##
#uuuu#.....#uuuu#
#uuuu.......uuuu#
#uuuu.......uuuu#
##uuu.......uuu##
##..#.......#uu##
##..#........uu##
##..#.........###
##.......#....###
##.......#...####
###.........#####
######,,,########
#######,,########
######,,,########
######,,,########
#######,#########
#################`
  .trim()
  .split('\n');

export const UPPER_FLOOR = 3.2;
/** Walls have a row of points at each of these heights, which lets them meet any floor or ceiling with no crack. */
const HEIGHTS = [0, 1.6, UPPER_FLOOR, 5.2, 7.2];
const SPACES: Record<string, { floor: number; ceiling: number }> = {
  ',': { floor: 0, ceiling: UPPER_FLOOR },
  '.': { floor: 0, ceiling: 7.2 },
  u: { floor: UPPER_FLOOR, ceiling: 7.2 },
};
/** The plan's corner, which puts the way in at the origin. */
const WEST = -15;
const NORTH = -39;

const noise = createNoise(11);
const spaceAt = (x: number, z: number) =>
  SPACES[PLAN[Math.floor((z - NORTH) / 2)]?.[Math.floor((x - WEST) / 2)] ?? '#'];

/** Moves each point sideways by where it is, so that faces which share it still do. */
const roughen = (face: Face): Face =>
  face.map(([x, y, z]): Point => [
    x + 0.3 * noise(x + 7 * y, z, 3.1) + 0.1 * noise(z, x + y, 1.3),
    y,
    z + 0.3 * noise(z - 5 * y, x, 3.1) + 0.1 * noise(x, z - y, 1.3),
  ]);

function shade(from: string, to: string, [x, y, z]: Point): Color {
  const mix = 0.5 + 0.4 * noise(x + 3 * y, z, 5) + 0.25 * noise(x - y, z + y, 0.7);
  return new Color(from).lerp(new Color(to), Math.min(1, Math.max(0, mix)));
}

/** The cave's floors, walls and ceilings, all facing inward, one square unit at a time. */
export function caveRock(): ColouredFace[] {
  const faces: ColouredFace[] = [];
  const add = (face: Face, from: string, to: string) => {
    const [a, b, c, d] = roughen(face) as [Point, Point, Point, Point];
    faces.push(
      { face: [a, b, c], colour: shade(from, to, b) },
      { face: [a, c, d], colour: shade(from, to, d) },
    );
  };

  for (let z = NORTH; z < NORTH + 2 * PLAN.length; z++) {
    for (let x = WEST; x < WEST + 2 * PLAN[0]!.length; x++) {
      const space = spaceAt(x, z);
      if (!space) continue;
      const corners = [
        [x, z],
        [x, z + 1],
        [x + 1, z + 1],
        [x + 1, z],
      ] as const;
      const square = (y: number) => corners.map(([u, v]): Point => [u, y, v]);
      if (space.floor === 0) add(square(0), '#8a7a62', '#b9a47c');
      else add(square(space.floor), '#7b8088', '#a3a29c');
      add(square(space.ceiling).toReversed(), '#43465a', '#5d6074');

      const neighbours = [spaceAt(x - 1, z), spaceAt(x, z + 1), spaceAt(x + 1, z), spaceAt(x, z - 1)];
      neighbours.forEach((beyond, side) => {
        const [[x1, z1], [x2, z2]] = [corners[side]!, corners[(side + 1) % 4]!];
        HEIGHTS.slice(1).forEach((high, row) => {
          const low = HEIGHTS[row]!;
          const isOpen = (each: typeof beyond) =>
            each !== undefined && low >= each.floor && high <= each.ceiling;
          if (!isOpen(space) || isOpen(beyond)) return;
          const wall: Face = [
            [x2, low, z2],
            [x1, low, z1],
            [x1, high, z1],
            [x2, high, z2],
          ];
          add(wall, low === 0 ? '#455a52' : '#555a70', '#858596');
        });
      });
    }
  }
  return faces;
}
