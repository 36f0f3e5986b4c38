// For solids that are made in code.

/** A corner of a solid that is made in code, in units. */
export type Point = readonly [x: number, y: number, z: number];
/** A convex polygon, anticlockwise from the front. */
export type Face = readonly Point[];

/** A box that stands on `foot`. */
export interface Block {
  /** The middle of its underside. */
  foot: Point;
  /** Its width, height and depth, along X, Y and Z. */
  size: Point;
}

/** The six faces of a block. The top comes first. */
export function boxFaces({ foot: [x, y, z], size: [width, height, depth] }: Block): Face[] {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ] as const;
  const outline = (level: number) =>
    corners.map(([u, v]): Point => [x + (u * width) / 2, level, z + (v * depth) / 2]);
  const [low, high] = [outline(y), outline(y + height)];
  const sides = low.map((point, index) => [
    point,
    low[(index + 1) % 4]!,
    high[(index + 1) % 4]!,
    high[index]!,
  ]);
  return [high, ...sides, low.toReversed()];
}

/** Cuts faces into triangles of nine numbers each, as `MapDraft.addSolid` takes them. */
export function trianglesOf(faces: readonly Face[]): number[] {
  return faces.flatMap((face) =>
    face.slice(2).flatMap((last, index) => [...face[0]!, ...face[index + 1]!, ...last]),
  );
}
