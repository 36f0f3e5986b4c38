// Tells from the triangles alone that an area is open ground, which saves trying a hero in each of its cells.
import type { PlacedCollider } from '@tidewake/schema/internal';
import { Triangle } from '../collision/triangle.ts';
import { lengthOf } from '../plane.ts';
import { clamp, type Grid } from './grid.ts';

/** Heights that are this close count as touching. */
const TOUCH_UNITS = 0.01;
/** Where in an area its sheets are compared, from −1 to 1. */
const PROBES = [
  [0, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

/** A square, seen from above. */
export interface Area {
  x: number;
  z: number;
  half: number;
}

/** What reaches into an area. */
export interface Contents {
  triangles: number[];
  colliders: PlacedCollider[];
}

export interface HeightRange {
  low: number;
  top: number;
}

/** Sheets whose heights overlap in an area. A sheet is triangles that are joined edge to edge, or the terrain. */
interface Layer extends HeightRange {
  triangles: number[];
  hasTerrain: boolean;
}

export class OpenFloors {
  readonly all: Contents;
  private readonly triangle = new Triangle();
  private readonly positions: ArrayLike<number>;
  private readonly corners: ArrayLike<number>;

  constructor(private readonly grid: Grid) {
    const { solids, colliders } = grid.map;
    this.positions = solids.geometry.getAttribute('position').array;
    this.corners = solids.geometry.index!.array;
    this.all = {
      triangles: Array.from({ length: solids.count }, (_, index) => index),
      colliders: colliders.placed,
    };
  }

  within(area: Area, { triangles, colliders }: Contents): Contents {
    const { corners } = this;
    return {
      triangles: triangles.filter((index) =>
        this.overlaps(area, corners[3 * index]!, corners[3 * index + 1]!, corners[3 * index + 2]!),
      ),
      colliders: colliders.filter(
        ({ x, z, halfX, halfZ, radius }) =>
          Math.max(Math.abs(x - area.x), Math.abs(z - area.z)) <= area.half + lengthOf(halfX, halfZ) + radius,
      ),
    };
  }

  /** The floors of an area, if each covers it all, with no wall, edge or low ceiling. Undefined if that is not sure. */
  floorsOf(area: Area, { triangles, colliders }: Contents): HeightRange[] | undefined {
    const { map, rules, deepest } = this.grid;
    if (colliders.length > 0) return undefined;
    if (triangles.some((index) => this.read(index).slope > map.body.flank)) return undefined;
    const terrain = map.hasTerrain ? this.terrainIn(area) : [];
    if (!terrain || this.hasEdge(area, triangles)) return undefined;

    const layers = stack([...terrain, ...triangles.map((index) => this.layerOf(area, index))]);
    const floors: HeightRange[] = [];
    for (const [index, layer] of layers.entries()) {
      const above = layers[index + 1];
      if (layers.slice(index + 1).some(({ hasTerrain }) => hasTerrain)) continue;
      if (!this.isThin(area, layer)) return undefined;
      if (above && above.top - layer.low < rules.height - TOUCH_UNITS) continue;
      if (above && above.low - layer.top < rules.height) return undefined;
      if (layer.hasTerrain && layer.low <= deepest) {
        if (layer.top <= deepest && layer.triangles.length === 0) continue;
        return undefined;
      }
      floors.push(layer);
    }
    return floors;
  }

  private read(index: number): Triangle {
    return this.grid.map.solids.read(index, this.triangle);
  }

  /** Undefined if it has a cliff, or the edge of the map. */
  private terrainIn({ x, z, half }: Area): Layer[] | undefined {
    const { ground, body, size } = this.grid.map;
    if (Math.max(Math.abs(x), Math.abs(z)) + half > size / 2) return undefined;
    const cellOf = (position: number) =>
      clamp(Math.floor((position + size / 2) / ground.spacing), 0, ground.side - 2);
    const layer: Layer = { low: Infinity, top: -Infinity, triangles: [], hasTerrain: true };
    const uphill = { x: 0, z: 0 };
    for (let row = cellOf(z - half); row <= cellOf(z + half); row++) {
      for (let column = cellOf(x - half); column <= cellOf(x + half); column++) {
        const corner = row * ground.side + column;
        // One point in each of the cell's triangles, whichever way it is split.
        for (const share of [0.1, 0.9]) {
          const [atX, atZ] = [
            ground.xOf(corner) + ground.spacing / 2,
            ground.zOf(corner) + share * ground.spacing,
          ];
          if (ground.slopeAt(atX, atZ, uphill) > body.steepest) return undefined;
        }
        for (const point of [corner, corner + 1, corner + ground.side, corner + ground.side + 1]) {
          layer.low = Math.min(layer.low, ground.yOf(point));
          layer.top = Math.max(layer.top, ground.yOf(point));
        }
      }
    }
    return [layer];
  }

  /** Whether a sheet ends in the area, at an edge with a triangle on only one side. */
  private hasEdge(area: Area, triangles: readonly number[]): boolean {
    const { corners, positions } = this;
    const [LEFT, RIGHT] = [1, 2];
    const sides = new Map<number, number>();
    for (const index of triangles) {
      const facesUp = this.read(index).facingUp > 0;
      for (let corner = 0; corner < 3; corner++) {
        const [from, to] = [corners[3 * index + corner]!, corners[3 * index + ((corner + 1) % 3)]!];
        const edge = Math.min(from, to) * positions.length + Math.max(from, to);
        sides.set(edge, (sides.get(edge) ?? 0) | (facesUp === from < to ? LEFT : RIGHT));
      }
    }
    for (const [edge, filled] of sides) {
      const [from, to] = [Math.floor(edge / positions.length), edge % positions.length];
      if (filled !== (LEFT | RIGHT) && this.overlaps(area, from, to, to)) return true;
    }
    return false;
  }

  private layerOf({ x, z, half }: Area, index: number): Layer {
    const { points, slopeX, slopeZ, minY, maxY } = this.read(index);
    const middle = points[1]! + (x - points[0]!) * slopeX + (z - points[2]!) * slopeZ;
    const spread = half * (Math.abs(slopeX) + Math.abs(slopeZ));
    return {
      low: clamp(middle - spread, minY, maxY),
      top: clamp(middle + spread, minY, maxY),
      triangles: [index],
      hasTerrain: false,
    };
  }

  /** Whether there is no room to stand between a layer's sheets, as there is none inside a sloping slab. */
  private isThin({ x, z, half }: Area, { low, top, triangles, hasTerrain }: Layer): boolean {
    const { map, rules } = this.grid;
    if (top - low < rules.height) return true;
    return PROBES.every(([across, down]) => {
      const [atX, atZ] = [x + across * half, z + down * half];
      const heights = triangles.map((index) => this.read(index).heightAt(atX, atZ)).filter(Number.isFinite);
      if (hasTerrain) heights.push(map.heightAt(atX, atZ));
      return Math.max(...heights) - Math.min(...heights) < rules.height;
    });
  }

  /** Whether the triangle of three points overlaps an area, as seen from above. It may be a line. */
  private overlaps({ x, z, half }: Area, a: number, b: number, c: number): boolean {
    const { positions } = this;
    const ax = positions[3 * a]! - x;
    const az = positions[3 * a + 2]! - z;
    const bx = positions[3 * b]! - x;
    const bz = positions[3 * b + 2]! - z;
    const cx = positions[3 * c]! - x;
    const cz = positions[3 * c + 2]! - z;
    const meetAlong = (u: number, v: number) => {
      const reach = half * (Math.abs(u) + Math.abs(v));
      const first = ax * u + az * v;
      const second = bx * u + bz * v;
      const third = cx * u + cz * v;
      return Math.min(first, second, third) <= reach && Math.max(first, second, third) >= -reach;
    };
    return (
      meetAlong(1, 0) &&
      meetAlong(0, 1) &&
      meetAlong(az - bz, bx - ax) &&
      meetAlong(bz - cz, cx - bx) &&
      meetAlong(cz - az, ax - cx)
    );
  }
}

/** Joins the layers whose heights overlap, and gives them from the bottom up. */
function stack(parts: Layer[]): Layer[] {
  const layers: Layer[] = [];
  for (const part of parts.toSorted((a, b) => a.low - b.low)) {
    const last = layers.at(-1);
    if (!last || part.low > last.top + TOUCH_UNITS) layers.push(part);
    else {
      last.top = Math.max(last.top, part.top);
      last.triangles.push(...part.triangles);
      last.hasTerrain ||= part.hasTerrain;
    }
  }
  return layers;
}
