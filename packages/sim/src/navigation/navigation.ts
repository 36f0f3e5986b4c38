import { NavMeshQuery, getNavMeshPositionsAndIndices, init, type NavMesh } from '@recast-navigation/core';
import { generateTiledNavMesh } from '@recast-navigation/generators';
import type { MovementRules, Vec3 } from '@tidewake/schema';
import type { Island } from '../island/index.ts';
import { groundDistance } from '../plane.ts';
import { walkableMesh } from './walkable.ts';

await init();

/** On a wider map the cells are a hero's radius across and not half of it, which bakes four times as fast. */
const FINE_UP_TO_UNITS = 100;
const TILE_CELLS = 96;
const CELLS_PER_STEP = 8;
/** How far from the mesh a point may be and still count as on it. The mesh stops short of every wall. */
const NEAR = { x: 2, y: 1.5, z: 2 };
const MOST_POLYGONS = 2048;

export interface Path {
  /** From the start, turn by turn. */
  corners: Vec3[];
  /** If not, it ends as near to the goal as it can. */
  arrives: boolean;
}

/** The floors of one map as a navigation mesh, on which paths can be found that a hero can walk without a jump. */
export class Navigation {
  private readonly mesh: NavMesh | undefined;
  private readonly query: NavMeshQuery | undefined;
  private readonly arrivedUnits: number;

  constructor(map: Island, { radius, height, maxSlopeDegrees }: MovementRules) {
    const { positions, indices } = walkableMesh(map);
    const { min, max } = map.solids.bounds;
    const width = map.hasTerrain ? map.size : Math.max(max.x - min.x, max.z - min.z);
    const cs = width > FINE_UP_TO_UNITS ? radius : radius / 2;
    const ch = Math.max(map.body.stepHeight, radius) / CELLS_PER_STEP;
    this.arrivedUnits = 2 * (radius + cs);
    this.mesh = generateTiledNavMesh(positions, indices, {
      cs,
      ch,
      tileSize: TILE_CELLS,
      walkableRadius: Math.round(radius / cs),
      walkableHeight: Math.ceil(height / ch),
      // Heights are rounded to cells, which can take one off a step.
      walkableClimb: Math.floor(map.body.stepHeight / ch + 1e-6) - 1,
      walkableSlopeAngle: maxSlopeDegrees,
      maxSimplificationError: 0.8,
      minRegionArea: 2,
    }).navMesh;
    this.query = this.mesh && new NavMeshQuery(this.mesh, { maxNodes: 8 * MOST_POLYGONS });
  }

  /** Undefined if either end is nowhere near a floor. */
  findPath(from: Vec3, to: Vec3): Path | undefined {
    const limits = { maxPathPolys: MOST_POLYGONS, maxStraightPathPoints: MOST_POLYGONS };
    const corners = this.query?.computePath(from, to, { halfExtents: NEAR, ...limits }).path;
    const end = corners?.at(-1);
    return (
      end && {
        corners: corners!,
        arrives: groundDistance(end, to) <= this.arrivedUnits && Math.abs(end.y - to.y) <= NEAR.y,
      }
    );
  }

  /** Its triangles, to draw. */
  triangles(): [positions: number[], indices: number[]] {
    return this.mesh ? getNavMeshPositionsAndIndices(this.mesh) : [[], []];
  }
}

const baked = new WeakMap<Island, Navigation>();

/** Baked on first use, and then kept for as long as the process runs. */
export function navigationOf({
  island,
  world,
}: {
  island: Island;
  world: { movement: MovementRules };
}): Navigation {
  if (!baked.has(island)) baked.set(island, new Navigation(island, world.movement));
  return baked.get(island)!;
}
