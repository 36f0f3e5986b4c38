import { Quaternion, ShapeUtils, Vector2, Vector3 } from 'three';
import { Piece, reversed, type Face, type Paint } from './piece.ts';

/** One paint, a list that repeats from band to band, or a choice for each side of each band. */
export type Pattern = Paint | readonly [Paint, ...Paint[]] | ((band: number, side: number) => Paint);

/** A level cut through a solid: its height, half its width, half its depth, and how far ahead it lies. */
export type Ring = readonly [y: number, halfWidth: number, halfDepth?: number, z?: number];

type Section = readonly Vector2[];

/** A polygon with a flat side ahead. Below 1, `roundness` squares it off. */
function polygon(sides: number, roundness = 1): Section {
  const bulge = (value: number) => Math.sign(value) * Math.abs(value) ** roundness;
  const flat = bulge(Math.cos(Math.PI / sides));
  return Array.from({ length: sides }, (_, index) => {
    const angle = ((index + 0.5) / sides) * Math.PI * 2;
    return new Vector2(bulge(Math.sin(angle)), bulge(Math.cos(angle))).divideScalar(flat);
  });
}

const SOFT_BOX = polygon(12, 0.55);
const UP = new Vector3(0, 1, 0);

function paintAt(pattern: Pattern, band: number, side: number): Paint {
  if (typeof pattern === 'string') return pattern;
  return typeof pattern === 'function' ? pattern(band, side) : (pattern[band % pattern.length] ?? pattern[0]);
}

/** Joins loops of points, each laid out like `section`, into a solid whose faces point outward. */
function join(pattern: Pattern, section: Section, loops: Vector3[][], capped = true): Piece {
  const sides = section.length;
  const bands = capped ? loops.length - 1 : loops.length;
  const corner = (loop: number, side: number) => (loop % loops.length) * sides + (side % sides);
  const faces: Face[] = [];
  for (let band = 0; band < bands; band++) {
    for (let side = 0; side < sides; side++) {
      const paint = paintAt(pattern, band, side);
      const [a, c] = [corner(band, side), corner(band + 1, side + 1)];
      faces.push(
        { corners: [a, corner(band, side + 1), c], paint },
        { corners: [a, c, corner(band + 1, side)], paint },
      );
    }
  }
  for (const triangle of capped ? ShapeUtils.triangulateShape([...section], []) : []) {
    // Corners in rising order wind the same way as the section does.
    const [a = 0, b = 0, c = 0] = triangle.toSorted((first, second) => first - second);
    faces.push(
      { corners: [a, c, b], paint: paintAt(pattern, 0, 0) },
      {
        corners: [corner(bands, a), corner(bands, b), corner(bands, c)],
        paint: paintAt(pattern, bands - 1, 0),
      },
    );
  }
  const points = loops.flat();
  return new Piece(points, signedVolume(points, faces) < 0 ? faces.map(reversed) : faces);
}

function signedVolume(points: readonly Vector3[], faces: readonly Face[]): number {
  const cross = new Vector3();
  return faces.reduce(
    (sum, { corners: [a, b, c] }) => sum + cross.crossVectors(points[b]!, points[c]!).dot(points[a]!),
    0,
  );
}

function stack(pattern: Pattern, section: Section, rings: readonly Ring[]): Piece {
  const loops = rings.map(([y, halfWidth, halfDepth = halfWidth, z = 0]) =>
    section.map((point) => new Vector3(point.x * halfWidth, y, point.y * halfDepth + z)),
  );
  return join(pattern, section, loops);
}

/** A stack of rings with this many sides. */
export function prism(sides: number, pattern: Pattern, ...rings: Ring[]): Piece {
  return stack(pattern, polygon(sides), rings);
}

/** A stack of round rings, as for a limb. */
export function column(pattern: Pattern, ...rings: Ring[]): Piece {
  return prism(8, pattern, ...rings);
}

/** A stack of squarish rings, as for a head or a chest. Side 11 faces ahead and side 5 behind. */
export function trunk(pattern: Pattern, ...rings: Ring[]): Piece {
  return stack(pattern, SOFT_BOX, rings);
}

/** The back of a `trunk`, hollow, with `gap` corners left out on each side of the front. */
export function shell(gap: number, pattern: Pattern, ...rings: Ring[]): Piece {
  const outside = SOFT_BOX.slice(gap, SOFT_BOX.length - gap);
  const inside = outside.map((point) => point.clone().multiplyScalar(0.88)).toReversed();
  return stack(pattern, [...outside, ...inside], rings);
}

/** A low-poly ball round the origin, with these radii. */
export function ball(pattern: Pattern, x: number, y = x, z = x): Piece {
  const sides = Math.max(x, z) < 0.06 ? 6 : 8;
  return prism(sides, pattern, [-1, 0.45], [-0.42, 1], [0.42, 1], [1, 0.45]).scale(x, y, z);
}

/** A box whose middle is the origin. */
export function box(paint: Paint, width: number, height: number, depth: number): Piece {
  return prism(4, paint, [-0.5, 0.5], [0.5, 0.5]).scale(width, height, depth);
}

/** A cone that stands on the origin. */
export function spike(paint: Paint, radius: number, height: number): Piece {
  return prism(4, paint, [0, radius], [height, radius * 0.1]);
}

/** A flat outline in X and Y, given some thickness in Z. */
export function slab(
  paint: Paint,
  thickness: number,
  ...outline: (readonly [x: number, y: number])[]
): Piece {
  const section = outline.map(([x, y]) => new Vector2(x, y));
  const loops = [-thickness / 2, thickness / 2].map((z) => section.map(({ x, y }) => new Vector3(x, y, z)));
  return join(paint, section, loops);
}

/** A coin that faces ahead. */
export function disc(paint: Paint, halfWidth: number, halfHeight = halfWidth, thickness = 0.012): Piece {
  return column(paint, [-thickness / 2, halfWidth, halfHeight], [thickness / 2, halfWidth, halfHeight]).turn(
    Math.PI / 2,
  );
}

/** A rope, horn or branch that passes through these points. */
export function tube(
  pattern: Pattern,
  ...path: (readonly [x: number, y: number, z: number, radius: number])[]
): Piece {
  const section = polygon(5);
  const centres = path.map(([x, y, z]) => new Vector3(x, y, z));
  const frame = new Quaternion();
  let heading = UP;
  const loops = centres.map((centre, index) => {
    const next = (centres[index + 1] ?? centre)
      .clone()
      .sub(centres[index - 1] ?? centre)
      .normalize();
    frame.premultiply(new Quaternion().setFromUnitVectors(heading, next));
    heading = next;
    const radius = path[index]![3];
    return section.map(({ x, y }) =>
      new Vector3(x, 0, y).multiplyScalar(radius).applyQuaternion(frame).add(centre),
    );
  });
  return join(pattern, section, loops);
}

/** A ring that lies flat round the Y axis. */
export function hoop(pattern: Pattern, radius: number, thickness: number, bands = 8): Piece {
  const section = polygon(thickness < 0.04 ? 4 : 6);
  const loops = Array.from({ length: bands }, (_, band) =>
    section.map(({ x, y }) =>
      new Vector3(0, y * thickness, radius + x * thickness).applyAxisAngle(
        UP,
        ((band + 0.5) / bands) * Math.PI * 2,
      ),
    ),
  );
  return join(pattern, section, loops, false);
}
