import { Matrix4, Vector3, type PointLight, type SpotLight } from 'three';
import { expect, it } from 'vitest';
import { createLamps } from '../../src/terrain/lamps.ts';

const ORIGIN = { x: 0, y: 0, z: 0 };
/** A mover that is 10 u east, and has turned to the north. */
const BOAT = new Matrix4().makeRotationY(Math.PI / 2).setPosition(10, 0, 0);

function lightsOf(...lamps: object[]) {
  const usual = { type: 'lamp', map: 0, ...ORIGIN, colour: '#ffffff', intensity: 1, range: 10 };
  const { root, update } = createLamps({ markers: lamps.map((keys) => ({ ...usual, ...keys })) }, [BOAT]);
  update(ORIGIN);
  return root.children as (PointLight | SpotLight)[];
}

it('makes a lamp as bright from 3 u away whatever its decay', () => {
  expect(lightsOf({}, { decay: 2 }).map(({ intensity, decay }) => [decay, intensity / 3 ** decay])).toEqual([
    [1, 3],
    [2, 3],
  ]);
});

it('gives no light to lamps that are off, and keeps one for a torch among far floodlights', () => {
  const eight = (keys: object) => Array.from({ length: 8 }, () => keys);
  expect(lightsOf(...eight({ intensity: 0 }), { x: 5 })).toMatchObject([{ intensity: 9 }]);
  expect(lightsOf(...eight({ x: 40, range: 90 }), { x: 5 })[0]).toMatchObject({
    position: { x: 5 },
    intensity: 9,
  });
});

it('aims a spot from where it hangs', () => {
  const [light] = lightsOf({ y: 4, spot: { direction: [1, 0, 0], degrees: 90, blend: 0.5 } }) as SpotLight[];
  expect(light!.target.getWorldPosition(new Vector3()).toArray()).toEqual([1, 4, 0]);
  expect([light!.angle, light!.penumbra]).toEqual([Math.PI / 4, 0.5]);
});

it('takes a spot along with its mover, and turns it too', () => {
  const spot = { direction: [1, 0, 0], degrees: 90, blend: 0.5 };
  const [light] = lightsOf({ spot, ride: { mover: 0, x: 2, y: 1, z: 0 } }) as SpotLight[];
  expect(light!.position.distanceTo({ x: 10, y: 1, z: -2 })).toBeCloseTo(0);
  expect(light!.target.getWorldPosition(new Vector3()).distanceTo({ x: 10, y: 1, z: -3 })).toBeCloseTo(0);
});
