import { MathUtils, Mesh, type Object3D, Vector3 } from 'three';

export interface Framing {
  /** Where the eye stays if everything fits from there. It looks level, toward -Z. */
  eye: Readonly<Vector3>;
  fovYDegrees: number;
  /** The share of the picture's width and height that the subject may fill. */
  fillFrac: number;
}

/** Every visible vertex under `root` as it is posed now, in the space of its parent. */
export function posedPoints(root: Object3D): Vector3[] {
  root.parent?.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  const toParent = root.matrix.clone().multiply(root.matrixWorld.clone().invert());
  const points: Vector3[] = [];
  root.traverseVisible((node) => {
    if (!(node instanceof Mesh)) return;
    const mesh: Mesh = node;
    const matrix = toParent.clone().multiply(mesh.matrixWorld);
    for (let index = 0; index < mesh.geometry.getAttribute('position').count; index++) {
      points.push(mesh.getVertexPosition(index, new Vector3()).applyMatrix4(matrix));
    }
  });
  return points;
}

/** The eye moved back, sideways and up no more than it takes to show all of `points`, turned about +Y. */
export function fitEye(points: readonly Vector3[], turnRadians: number, aspect: number, framing: Framing) {
  const slopeY = Math.tan(MathUtils.degToRad(framing.fovYDegrees / 2)) * framing.fillFrac;
  const slopeX = slopeY * aspect;
  const [sin, cos] = [Math.sin(turnRadians), Math.cos(turnRadians)];

  // Slide each side of the view in until it touches a point, and note where it crosses z = 0.
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of points) {
    const x = point.x * cos + point.z * sin;
    const z = point.z * cos - point.x * sin;
    left = Math.min(left, x - slopeX * z);
    right = Math.max(right, x + slopeX * z);
    bottom = Math.min(bottom, point.y - slopeY * z);
    top = Math.max(top, point.y + slopeY * z);
  }

  const z = Math.max(framing.eye.z, (right - left) / (2 * slopeX), (top - bottom) / (2 * slopeY));
  return new Vector3(
    MathUtils.clamp(framing.eye.x, right - slopeX * z, left + slopeX * z),
    MathUtils.clamp(framing.eye.y, top - slopeY * z, bottom + slopeY * z),
    z,
  );
}
