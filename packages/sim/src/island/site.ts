import type { Vec2 } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import type { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';
import { SPAWN_RADIUS } from './home.ts';
import { FOOTPRINTS, type Piece, type PieceKind } from './pieces.ts';

export interface Placement extends Vec2 {
  yaw?: number;
  scale?: number;
}

/** The map while scenery is being set out on it. */
export class Site {
  readonly pieces: Piece[] = [];

  /** Pieces stand at least `gap` apart, and each is convex, so no two can make a pocket that holds a hero. */
  constructor(
    readonly ground: HeightGrid,
    readonly home: Vec2,
    private readonly colliders: Colliders,
    private readonly gap: number,
  ) {}

  /** Sets a piece down if it has room and the ground under it is level enough. */
  place(kind: PieceKind, { x, z, yaw = 0, scale = 1 }: Placement): Piece | undefined {
    const { halfX, halfZ, radius, height } = FOOTPRINTS[kind];
    const reach = (lengthOf(halfX, halfZ) + radius) * scale;
    if (lengthOf(x - this.home.x, z - this.home.z) < SPAWN_RADIUS + reach) return undefined;
    const { lowest, highest } = this.ground.rangeAround(x, z, reach);
    if (highest - lowest > 0.35 * height * scale) return undefined;
    if (!this.colliders.isClear(x, z, reach + this.gap)) return undefined;

    // A piece stands on the lowest ground under it, so that no side hangs in the air. A plinth has footings.
    const piece = { kind, x, y: kind === 'plinth' ? highest : lowest, z, yaw, scale };
    const scaled = {
      halfX: halfX * scale,
      halfZ: halfZ * scale,
      radius: radius * scale,
      height: height * scale,
    };
    this.colliders.add(scaled, x, piece.y, z, yaw);
    this.pieces.push(piece);
    return piece;
  }
}
