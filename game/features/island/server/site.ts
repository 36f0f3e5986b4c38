import type { Vec2 } from '@tidewake/schema';
import type { HeightGrid, MapDraft, Stance, Triangles } from '@tidewake/sim';
import { FOOTPRINTS, type PieceKind, type SceneryPiece } from '../shared/pieces.ts';
import { rounded } from '../shared/rounded.ts';

/** The map while scenery is being set out on it. */
export class Site {
  readonly pieces: SceneryPiece[] = [];
  readonly ground: HeightGrid;
  readonly home: Vec2;

  constructor(readonly map: MapDraft) {
    this.ground = map.ground;
    this.home = map.home;
  }

  /** Sets a piece down if it has room and the ground under it is level enough. */
  place(kind: PieceKind, { x, z, yaw = 0, scale = 1 }: Stance, shape?: Triangles): SceneryPiece | undefined {
    const stance = { x: rounded(x), z: rounded(z), yaw: rounded(yaw), scale: rounded(scale) };
    const y = this.map.place(FOOTPRINTS[kind], stance, 'lowest', shape);
    if (y === undefined) return undefined;
    const piece = { kind, y, ...stance };
    this.pieces.push(piece);
    return piece;
  }
}
