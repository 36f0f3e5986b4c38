import type { Vec3 } from '@tidewake/schema';

class Point {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}

/**
 * A point to work in, which is written without allocating. A literal would not be: V8 gives it one shape with every other
 * `{ x, y, z }`, and some of those hold zod schemas.
 */
export const scratchPoint = (): Vec3 => new Point();
