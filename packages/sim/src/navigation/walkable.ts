import { markersOf, type PlacedCollider } from '@tidewake/schema';
import { trianglesOf, type Face, type Island, type Point } from '../island/index.ts';

const CORNER_SEGMENTS = 3;
/** A collider's sides reach this far into the ground, for where that slopes away. */
const FOOTING_UNITS = 2;

/** All that a path may lie on or must go round, as a mesh. A door is a post in it, so that no path opens one by chance. */
export function walkableMesh(map: Island): { positions: Float32Array; indices: Uint32Array } {
  const doors = markersOf(map, 'door').map(({ x, y, z, radius, height }) => ({
    x,
    y,
    z,
    radius,
    height,
    halfX: 0,
    halfZ: 0,
    yaw: 0,
  }));
  const positions = Float32Array.from(
    [terrainOf(map), solidsOf(map), trianglesOf([...map.colliders.placed, ...doors].flatMap(prismOf))].flat(),
  );
  const indices = new Uint32Array(positions.length / 3).map((_, index) => index);
  // Recast walks only on a triangle's front, and heroes on either side.
  for (let at = 0; at < indices.length; at += 3) {
    const [ax, , az, bx, , bz, cx, , cz] = positions.subarray(3 * at, 3 * at + 9) as unknown as number[];
    if ((bz! - az!) * (cx! - ax!) < (bx! - ax!) * (cz! - az!)) indices.subarray(at, at + 3).reverse();
  }
  return { positions, indices };
}

/** Without what is too deep to wade even at the lowest water. */
function terrainOf({ hasTerrain, ground, water }: Island): number[] {
  const deepest = water ? water.lowLevel - water.wadeDepth : -Infinity;
  const points: number[] = [];
  for (let row = 0; hasTerrain && row < ground.side - 1; row++) {
    for (let column = 0; column < ground.side - 1; column++) {
      const corners = ground.trianglesOf(column, row);
      if (corners.some((index) => ground.yOf(index) <= deepest)) continue;
      for (const index of corners) points.push(ground.xOf(index), ground.yOf(index), ground.zOf(index));
    }
  }
  return points;
}

function solidsOf({ solids: { geometry } }: Island): number[] {
  const points = geometry.getAttribute('position');
  return Array.from(geometry.index!.array).flatMap((index) => [
    points.getX(index),
    points.getY(index),
    points.getZ(index),
  ]);
}

function prismOf({ x, y, z, halfX, halfZ, radius, height, yaw, floats }: PlacedCollider): Face[] {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const outline = (level: number) =>
    [0, 1, 2, 3].flatMap((corner) =>
      Array.from({ length: radius > 0 ? CORNER_SEGMENTS + 1 : 1 }, (_, segment): Point => {
        const angle = ((corner + segment / CORNER_SEGMENTS) * Math.PI) / 2;
        const u = (corner === 0 || corner === 3 ? halfX : -halfX) + radius * Math.cos(angle);
        const v = (corner < 2 ? halfZ : -halfZ) + radius * Math.sin(angle);
        return [x + u * cos + v * sin, level, z + v * cos - u * sin];
      }),
    );
  const [low, high] = [outline(floats ? y : y - FOOTING_UNITS), outline(y + height)];
  return [
    high,
    ...(floats ? [low] : []),
    ...low.map((point, at) => [point, low[(at + 1) % low.length]!, high[(at + 1) % low.length]!, high[at]!]),
  ];
}
