import { expect, it } from 'vitest';
import { Colliders } from '../../src/collision/colliders.ts';
import { createRandom } from '../../src/map/random.ts';

it('finds every collider that a circle overlaps, however many buckets the circle spans', () => {
  const random = createRandom(1);
  const spot = (most: number) => ({ x: random() * 60 - 30, z: random() * 60 - 30, radius: random() * most });
  const posts = Array.from({ length: 20 }, () => spot(1));
  const colliders = new Colliders(100);
  for (const { x, z, radius } of posts)
    colliders.add({ halfX: 0, halfZ: 0, radius, height: 1, x, y: 0, z, yaw: 0 });

  for (const { x, z, radius } of Array.from({ length: 2000 }, () => spot(12))) {
    const clear = posts.every((post) => Math.hypot(post.x - x, post.z - z) >= post.radius + radius);
    expect(colliders.isClear(x, z, radius)).toBe(clear);
  }
});
