import { createRandom } from '@tidewake/sim';
import { DirectionalLight, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { aimShadowCamera } from '../../src/stage/sun-shadows/shadow-camera.ts';

const TEXELS = 1024;

it.each([
  [-0.64, 0.71, 0.28],
  [0, 1, 0],
  [1, 0.02, 0.3],
])('moves by whole texels, and keeps its centre in the middle, with the sun at (%d, %d, %d)', (...way) => {
  const light = new DirectionalLight();
  light.shadow.mapSize.setScalar(TEXELS);
  const random = createRandom(1);
  const texelOf = (point: Vector3) => point.clone().applyMatrix4(light.shadow.matrix).multiplyScalar(TEXELS);

  for (let move = 0; move < 50; move++) {
    const centre = new Vector3(random(), random(), random()).multiplyScalar(200);
    aimShadowCamera(light, new Vector3(...way).normalize(), { centre, radius: 22, stepTexels: 4 });
    for (const part of [light, light.target]) part.updateMatrixWorld();
    light.shadow.updateMatrices(light);
    for (const axis of ['x', 'y'] as const) {
      const steps = texelOf(new Vector3())[axis] / 4;
      expect(steps).toBeCloseTo(Math.round(steps), 5);
      expect(Math.abs(texelOf(centre)[axis] - TEXELS / 2)).toBeLessThanOrEqual(2);
    }
  }
});
