// Where a hero can be put down.
import type { Vec3 } from '@tidewake/schema';
import type { HeroCollider } from '../collision/hero-collider.ts';

/** Where a hero who is let go at a point comes to stand. Undefined over a void, or where there is no room for them. */
export function standingSpot({ body }: { body: HeroCollider }, { x, y, z }: Vec3): Vec3 | undefined {
  const feet = { x, y: body.footing(x, y, z), z };
  return feet.y > body.bottom && body.moveTo(feet, x, feet.y, z) ? feet : undefined;
}

export { isEnclosed } from '../collision/solids.ts';
