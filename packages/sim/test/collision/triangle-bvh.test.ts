import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { describe, expect, it } from 'vitest';
import { TriangleBVH } from '../../src/collision/triangle-bvh.ts';
import { createRandom } from '../../src/map/random.ts';

function geometryOf(positions: number[]): BufferGeometry {
  const indices = Uint32Array.from({ length: positions.length / 3 }, (_, index) => index);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3))
    .setIndex(new BufferAttribute(indices, 1));
}

describe('a ray among triangles', () => {
  it('meets a floor that is exactly as far as it reaches, and tells its sides apart', () => {
    const floor = new TriangleBVH(geometryOf([0, 0, 0, 0, 0, 4, 4, 0, 0]));
    const [up, down] = [new Vector3(0, 1, 0), new Vector3(0, -1, 0)];
    expect(floor.raycast({ x: 1, y: 2, z: 1 }, down, 2)).toEqual({ distance: 2, isFromBehind: false });
    expect(floor.raycast({ x: 1, y: -3, z: 1 }, up, 9)).toEqual({ distance: 3, isFromBehind: true });
    expect(floor.raycast({ x: 1, y: 2, z: 1 }, down, 1.9)).toBeUndefined();
  });

  it("finds what the library's own MeshBVH finds, to the bit", () => {
    const random = createRandom(1);
    const within = (reach: number) => new Vector3(random(), random(), random()).multiplyScalar(reach);
    const positions = Array.from({ length: 600 }, () => within(20)).flatMap((corner) =>
      [within(4), within(4), within(4)].flatMap((offset) => offset.add(corner).toArray()),
    );
    const ours = new TriangleBVH(geometryOf(positions), { targetLeafSize: 4 });
    const theirs = new MeshBVH(geometryOf(positions), { targetLeafSize: 4 });
    expect(ours.geometry.index!.array).toEqual(theirs.geometry.index!.array);

    let hits = 0;
    for (let cast = 0; cast < 1000; cast++) {
      const direction = cast % 4 ? within(2).subScalar(1).normalize() : new Vector3(0, -1, 0);
      const from = within(24);
      const far = cast % 3 ? Infinity : 5;
      const hit = theirs.raycastFirst(new Ray(from, direction), DoubleSide, 0, far);
      if (hit) hits++;
      expect(ours.raycast(from, direction, far)).toEqual(
        hit ? { distance: hit.distance, isFromBehind: hit.face!.normal.dot(direction) > 0 } : undefined,
      );
    }
    expect(hits).toBeGreaterThan(200);
  });
});
