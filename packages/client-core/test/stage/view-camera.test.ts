import { CAMERA_MODES, CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { createRandom } from '@tidewake/sim';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ViewCamera } from '../../src/stage/view-camera.ts';

const VIEWPORTS = [
  { width: 1920, height: 1080 },
  { width: 1367, height: 937 },
  { width: 1170, height: 2533 },
];

describe.each(CAMERA_MODES)('the %s view', (mode) => {
  it.each(VIEWPORTS)('draws each point where worldToScreen says, at $width by $height', (viewport) => {
    const random = createRandom(1);
    const spread = (reach: number) => (random() - 0.5) * 2 * reach;
    const rig = new CameraRig({ config: parseCameraConfig({}).config, viewport, mode });
    const viewCamera = new ViewCamera();

    for (let run = 0; run < 100; run++) {
      const position = { x: spread(90), y: spread(20), z: spread(90) };
      rig.snap({
        position,
        velocity: { x: 0, y: 0, z: 0 },
        yaw: spread(3),
        aim: { x: 0, z: 0 },
        grounded: true,
      });
      const near = { x: position.x + spread(1), y: position.y + 1 + spread(1), z: position.z + spread(1) };
      const point = rig.snapToArtGrid(near, new Vector3());
      const expected = rig.worldToScreen(point);

      const { view } = rig;
      const camera = viewCamera.match(view, viewport);
      const clip = point.project(camera);
      const image =
        view.kind === 'orthographic'
          ? { ...view.art, scale: view.scale }
          : { ...viewport, left: 0, top: 0, scale: 1 };
      expect(image.left + ((1 + clip.x) / 2) * image.width * image.scale).toBeCloseTo(expected.x, 5);
      expect(image.top + ((1 - clip.y) / 2) * image.height * image.scale).toBeCloseTo(expected.y, 5);
      expect(Math.abs(clip.z)).toBeLessThan(1);
    }
  });
});
