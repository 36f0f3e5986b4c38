import type { BoneName, SocketName } from '@tidewake/schema/internal';
import type { ColourRange } from '@tidewake/sim/internal';
import { Euler, Matrix4, type Vector3 } from 'three';

/** A range of the palette, a shade of one, or a colour that never changes. */
export type Paint = ColourRange | `${'dark' | 'light'} ${ColourRange}` | `#${string}`;

export interface Face {
  corners: readonly [number, number, number];
  paint: Paint;
}

/** A pair of bones. Pieces are modelled for the left one and mirrored onto the right. */
export type Limb = 'upperArm' | 'lowerArm' | 'hand' | 'upperLeg' | 'lowerLeg' | 'foot';
export type Mount = BoneName | Limb | `${SocketName}Socket`;

/** A part's pieces, in the space of what they are mounted on: +X is the hero's left, +Y up, +Z ahead. */
export type Shape = () => Partial<Record<Mount, Piece[]>>;

interface Finish {
  outlined: boolean;
  /** Points below this height follow another bone, so that cloth bends. */
  hinge?: { belowY: number; bone: BoneName };
}

/** One closed solid. Every method returns a changed copy. */
export class Piece {
  constructor(
    /** Its corners, in u. */
    readonly points: readonly Vector3[],
    /** Its triangles, each as three indices of `points` and a paint. */
    readonly faces: readonly Face[],
    /** Whether it is outlined, and where it bends. */
    readonly finish: Finish = { outlined: true },
  ) {}

  /** Moves it by these offsets, in u. */
  at(x: number, y: number, z: number): Piece {
    return this.moved(new Matrix4().makeTranslation(x, y, z));
  }

  /** Turns about the origin by these radians: about X first, then Y, then Z. */
  turn(x: number, y = 0, z = 0): Piece {
    return this.moved(new Matrix4().makeRotationFromEuler(new Euler(x, y, z, 'ZYX')));
  }

  /** Scales it about the origin. One number scales all three axes, and a negative one mirrors. */
  scale(x: number, y = x, z = x): Piece {
    return this.moved(new Matrix4().makeScale(x, y, z));
  }

  /** Leaves out the outline, which would swallow a small detail. */
  plain(): Piece {
    return new Piece(this.points, this.faces, { ...this.finish, outlined: false });
  }

  /** Has the points below a height follow another bone, so that cloth bends. */
  hinged(belowY: number, bone: BoneName): Piece {
    return new Piece(this.points, this.faces, { ...this.finish, hinge: { belowY, bone } });
  }

  /** This piece and its mirror image across the hero's middle. */
  pair(): Piece[] {
    return [this, this.scale(-1, 1, 1)];
  }

  /** Copies spaced evenly round the Y axis. */
  around(count: number): Piece[] {
    return Array.from({ length: count }, (_, index) => this.turn(0, (index / count) * Math.PI * 2));
  }

  /** Applies any transform. One that mirrors keeps the faces pointing outward. */
  moved(matrix: Matrix4): Piece {
    const points = this.points.map((point) => point.clone().applyMatrix4(matrix));
    return new Piece(points, matrix.determinant() < 0 ? this.faces.map(reversed) : this.faces, this.finish);
  }
}

export function reversed({ corners: [a, b, c], paint }: Face): Face {
  return { corners: [a, c, b], paint };
}
