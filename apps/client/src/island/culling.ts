import type { CameraView } from '@tidewake/camera-core';
import { Box3, Vector3, type Mesh } from 'three';

/** Farther than this from the eye, a tuft or a shell is a few pixels. */
const UNDERGROWTH_RANGE = 30;

/** Hides the chunks that a view cannot show. three culls by spheres, which fit a flat chunk badly from above. */
export function createCuller(landmarks: Mesh[], undergrowth: Mesh[]): (view: CameraView) => void {
  const boxed = (mesh: Mesh, range: number) => ({
    mesh,
    range,
    box: new Box3().setFromObject(mesh).expandByScalar(0.2),
  });
  const chunks = [
    ...landmarks.map((mesh) => boxed(mesh, Infinity)),
    ...undergrowth.map((mesh) => boxed(mesh, UNDERGROWTH_RANGE)),
  ];
  const eye = new Vector3();

  return (view) => {
    for (const { mesh, range, box } of chunks) {
      mesh.visible =
        view.kind === 'perspective'
          ? box.distanceToPoint(eye.copy(view.eye)) < range
          : box.max.x > view.art.minX &&
            box.min.x < view.art.maxX &&
            box.max.z - view.shear * box.min.y > view.art.minZ &&
            box.min.z - view.shear * box.max.y < view.art.maxZ;
    }
  };
}
