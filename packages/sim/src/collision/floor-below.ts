import { SKIN, type Obstacles } from './hero-collider.ts';

/** The highest surface of at most this slope at or under a point, or the terrain even if that is higher. */
export function floorBelow(
  { terrain, colliders, solids }: Obstacles,
  steepest: number,
  x: number,
  y: number,
  z: number,
): number | undefined {
  let floor = terrain ? terrain.heightAt(x, z) : -Infinity;
  for (const collider of colliders.near(x, z, 0)) {
    if (collider.top <= y + SKIN && colliders.distanceTo(collider, x, z) <= 0)
      floor = Math.max(floor, collider.top);
  }
  const { triangles, count } = solids.near(x, z, 0, floor, y + SKIN);
  for (let index = 0; index < count; index++) {
    const triangle = triangles[index]!;
    const height = triangle.slope <= steepest ? triangle.heightAt(x, z) : NaN;
    if (height <= y + SKIN) floor = Math.max(floor, height);
  }
  return floor === -Infinity ? undefined : floor;
}
