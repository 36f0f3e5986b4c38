import type { Point } from '@tidewake/sim';
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Quaternion,
  Triangle,
  Vector3,
} from 'three';

/** A colour, or a choice of colour by a facet's normal and middle. */
export type FacetPaint = string | Color | ((normal: Vector3, middle: Vector3) => string | Color);

export interface Facet {
  corners: readonly [Vector3, Vector3, Vector3];
  normal: Vector3;
  colour: Color;
}

const UP = new Vector3(0, 1, 0);
const BALLS = [0, 1].map((detail) => new IcosahedronGeometry(1, detail).getAttribute('position'));

/** A low-poly shape made of flat-coloured facets, with its foot at the origin. */
export class LowPolyModel {
  /** The triangles made so far. */
  readonly facets: Facet[] = [];
  /** How freely each point moves in the wind, from 0 to 1. */
  swayAt: (point: Vector3) => number = () => 0;

  constructor(
    /** Gives numbers from 0 up to 1. With a seeded one, every player sees the same shape. */
    readonly random: () => number,
  ) {}

  /** A random number from `low` up to `high`. */
  between(low: number, high: number): number {
    return low + (high - low) * this.random();
  }

  /** The colour, lighter or darker by up to `amount`, so that planks and leaves can be told apart. */
  vary(colour: string, amount = 0.15): Color {
    return new Color(colour).multiplyScalar(this.between(1 - amount, 1 + amount));
  }

  /** A convex polygon, seen from the side where its points run anticlockwise. */
  face(paint: FacetPaint, ...points: Point[]): this {
    const [first, ...rest] = points.map((point) => new Vector3(...point));
    for (let index = 1; index < rest.length; index++) {
      const triangle = new Triangle(first!.clone(), rest[index - 1]!.clone(), rest[index]!.clone());
      if (triangle.getArea() < 1e-6) continue;
      const normal = triangle.getNormal(new Vector3());
      const colour = typeof paint === 'function' ? paint(normal, triangle.getMidpoint(new Vector3())) : paint;
      this.facets.push({ corners: [triangle.a, triangle.b, triangle.c], normal, colour: new Color(colour) });
    }
    return this;
  }

  /** A polygon seen from both sides. */
  sheet(paint: FacetPaint, ...points: Point[]): this {
    return this.face(paint, ...points).face(paint, ...points.toReversed());
  }

  /** Skins a stack of rings, lowest first, and closes both ends. */
  loft(paint: FacetPaint, ...rings: Point[][]): this {
    for (let level = 1; level < rings.length; level++) {
      const [lower, upper] = [rings[level - 1]!, rings[level]!];
      lower.forEach((point, index) => {
        const next = (index + 1) % lower.length;
        this.face(paint, point, lower[next]!, upper[next]!, upper[index]!);
      });
    }
    return this.face(paint, ...rings.at(-1)!).face(paint, ...rings[0]!.toReversed());
  }

  /** A pole, log or rope, which tapers to `endRadius`. */
  beam(paint: FacetPaint, from: Point, to: Point, radius: number, endRadius = radius, sides = 4): this {
    const [start, end] = [new Vector3(...from), new Vector3(...to)];
    const turn = new Quaternion().setFromUnitVectors(UP, end.clone().sub(start).normalize());
    const ringAt = (centre: Vector3, size: number) =>
      regularPolygon([0, 0, 0], size, sides).map((point) =>
        new Vector3(...point).applyQuaternion(turn).add(centre).toArray(),
      );
    return this.loft(paint, ringAt(start, radius), ringAt(end, endRadius));
  }

  /** A box that stands on `foot`. */
  box(paint: FacetPaint, [x, y, z]: Point, [width, height, depth]: Point): this {
    const outline = (level: number) =>
      regularPolygon([0, 0, 0], Math.SQRT1_2, 4).map(([u, , v]): Point => [
        x + u * width,
        level,
        z + v * depth,
      ]);
    return this.loft(paint, outline(y), outline(y + height));
  }

  /** A rough ball of 20 facets, or of 80 when `fine`. */
  lump(paint: FacetPaint, [x, y, z]: Point, [radiusX, radiusY, radiusZ]: Point, fine = false): this {
    const ball = BALLS[fine ? 1 : 0]!;
    const phase = this.between(0, 100);
    const cornerAt = (index: number): Point => {
      const unit = new Vector3().fromBufferAttribute(ball, index).applyAxisAngle(UP, phase);
      unit.multiplyScalar(1 + 0.11 * Math.sin(phase + unit.x * 17 + unit.y * 29 + unit.z * 43));
      return [x + unit.x * radiusX, y + unit.y * radiusY, z + unit.z * radiusZ];
    };
    for (let index = 0; index < ball.count; index += 3) {
      this.face(paint, cornerAt(index), cornerAt(index + 1), cornerAt(index + 2));
    }
    return this;
  }

  /** The facets in their own colours, with no sunlight on them. */
  toGeometry(): BufferGeometry {
    const positions = this.facets.flatMap(({ corners }) => corners.flatMap((corner) => corner.toArray()));
    const colours = this.facets.flatMap(({ corners, colour }) => corners.flatMap(() => colour.toArray()));
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('color', new Float32BufferAttribute(colours, 3));
  }
}

/** The point `radius` from `centre` in the direction of `yaw`. */
export function pointAround([x, y, z]: Point, radius: number, yaw: number): Point {
  return [x + radius * Math.cos(yaw), y, z - radius * Math.sin(yaw)];
}

/** A level regular polygon, anticlockwise from above. */
export function regularPolygon(centre: Point, radius: number, sides: number): Point[] {
  return Array.from({ length: sides }, (_, side) =>
    pointAround(centre, radius, ((side + 0.5) / sides) * 2 * Math.PI),
  );
}
