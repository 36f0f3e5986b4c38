import type { Lens, Viewport } from './lens.ts';
import type { Vec3 } from './vec3.ts';
import type { CameraView, PerspectiveView, ScreenPoint } from './view.ts';

const focalPixels = (view: PerspectiveView, { height }: Viewport) => height / 2 / Math.tan(view.fovY / 2);

export function worldToScreen(
  view: CameraView,
  viewport: Viewport,
  point: Vec3,
  out: ScreenPoint,
): ScreenPoint {
  if (view.kind === 'orthographic') {
    const { origin, centre, scale, shear, artPixelsPerUnit: perUnit } = view;
    const column = Math.round(point.x * perUnit) - Math.round(origin.x * perUnit);
    const row = Math.round((point.z - shear * point.y) * perUnit) - Math.round(origin.z * perUnit);
    out.x = centre.x + column * scale;
    out.y = centre.y + row * scale;
    return out;
  }
  const { eye, forward, right, up } = view;
  const x = point.x - eye.x;
  const y = point.y - eye.y;
  const z = point.z - eye.z;
  const depth = x * forward.x + y * forward.y + z * forward.z;
  const pixelsPerUnit = depth > 0 ? focalPixels(view, viewport) / depth : NaN;
  out.x = viewport.width / 2 + (x * right.x + z * right.z) * pixelsPerUnit;
  out.y = viewport.height / 2 - (x * up.x + y * up.y + z * up.z) * pixelsPerUnit;
  return out;
}

export function screenToWorld(
  view: CameraView,
  viewport: Viewport,
  pixel: ScreenPoint,
  y: number,
): Vec3 | null {
  if (view.kind === 'orthographic') {
    const { origin, centre, pixelsPerUnit, shear } = view;
    const x = origin.x + (pixel.x - centre.x) / pixelsPerUnit;
    return { x, y, z: origin.z + (pixel.y - centre.y) / pixelsPerUnit + shear * y };
  }
  const { eye, forward, right, up } = view;
  const across = (pixel.x - viewport.width / 2) / focalPixels(view, viewport);
  const above = (viewport.height / 2 - pixel.y) / focalPixels(view, viewport);
  const depth = (y - eye.y) / (forward.y + up.y * above);
  if (!(depth > 0 && depth < Infinity)) return null;
  return {
    x: eye.x + (forward.x + right.x * across + up.x * above) * depth,
    y,
    z: eye.z + (forward.z + right.z * across + up.z * above) * depth,
  };
}

export function snapToArtGrid<Out extends Vec3>(lens: Lens, { x, y, z }: Vec3, out: Out): Out {
  const { artPixelsPerUnit: perUnit, shear } = lens;
  out.x = Math.round(x * perUnit) / perUnit;
  out.y = y;
  out.z = Math.round((z - shear * y) * perUnit) / perUnit + shear * y;
  return out;
}
