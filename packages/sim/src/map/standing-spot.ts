// Where a hero can be put down.
import type { Vec3 } from '@tidewake/schema';
import type { HeroCollider } from '../collision/hero-collider.ts';
import type { Solids } from '../collision/solids.ts';

const ALL_ROUND = [
  { x: 0, y: 1, z: 0 },
  { x: 0.8, y: 0, z: 0.6 },
  { x: -0.6, y: 0, z: 0.8 },
  { x: -0.8, y: 0, z: -0.6 },
  { x: 0.6, y: 0, z: -0.8 },
];

/** Where a hero who is let go at a point comes to stand. Undefined over a void, or where there is no room for them. */
export function standingSpot({ body }: { body: HeroCollider }, { x, y, z }: Vec3): Vec3 | undefined {
  const feet = { x, y: body.footing(x, y, z), z };
  return feet.y > body.bottom && body.moveTo(feet, x, feet.y, z) ? feet : undefined;
}

/** Whether a point is inside a closed mesh, such as a thick wall, where every face that it sees is turned away. */
export function isEnclosed(solids: Solids, { x, y, z }: Vec3): boolean {
  return ALL_ROUND.every((direction) => solids.raycast({ x, y, z }, direction)?.isFromBehind);
}
