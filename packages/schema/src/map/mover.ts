import { z } from 'zod';

/** A pose is a place and a quaternion: x, y, z, and then x, y, z, w. */
export const NUMBERS_PER_POSE = 7;

/** Triangles, as `packTriangles` writes them. */
export const packedTriangles = z.object({ vertices: z.array(z.int()), corners: z.array(z.int()) });

/** Takes a node's own space, or a prop's scene, to the mover's own frame, with all scale. It is in columns. */
const matrix = z.array(z.number());

/** A rigid part of a map that moves. */
export const bakedMover = z.object({
  /** For people. Two movers may have the same name. */
  name: z.string(),
  /** The index of the mover that carries it, which comes earlier in the list. */
  parent: z.int().optional(),
  /** It plays forward while this switch is on, and back while it is off. With none, it loops. */
  switch: z.string().optional(),
  /** From its first pose to its last. At least 1, and not always a whole number. */
  durationTicks: z.number(),
  /**
   * Two or more poses, evenly spaced over the duration and at most a tick apart. Each takes the mover's own frame to
   * its parent's, or to the map. A quaternion is rounded, so normalise it. It is on the same side as the one before.
   */
  poses: z.array(z.number()),
  /**
   * The indices, in order, of the poses after which it jumps: it holds that pose until the time of the next. The last
   * index is here if it loops and does not end where it began.
   */
  jumps: z.array(z.int()),
  /** In its own frame, with all scale applied. Empty if it is only seen. */
  solids: packedTriangles,
  /** What draws it. */
  source: z.union([
    /** An index into the `nodes` of the level's glTF. Its children are drawn with it, except those that are movers. */
    z.object({ node: z.int(), matrix }),
    /** An index into the map's `props`. */
    z.object({ prop: z.int(), matrix }),
  ]),
});
export type BakedMover = z.infer<typeof bakedMover>;

export const ride = z.object({ mover: z.int(), x: z.number(), y: z.number(), z: z.number() });
/** Where a marker or a home is on a mover: that mover's index, and a point in its own frame. */
export type Ride = z.infer<typeof ride>;
