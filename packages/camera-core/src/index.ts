export { PITCH_RADIANS_PER_PIXEL, YAW_RADIANS_PER_PIXEL, ZOOM_UNITS_PER_NOTCH } from './boom/boom.ts';
export { MouseFilter } from './boom/mouse-filter.ts';
export { EYE_RADIUS } from './boom/probe.ts';
export { CameraConfigError, parseCameraConfig, type ConfigProblem } from './config/parse.ts';
export {
  CAMERA_MODES,
  cameraJsonSchema,
  type CameraConfig,
  type CameraFile,
  type CameraMode,
  type Tuning,
} from './config/schema.ts';
export { cameraSettings, type CameraSetting } from './config/settings.ts';
export { DEFAULT_LENS, pixelsPerUnit, type Lens, type Viewport } from './lens.ts';
export { CameraRig, type RigOptions } from './rig.ts';
export type { CameraObstacles, Sweep } from './shot.ts';
export type { CameraSubject } from './subject.ts';
export type { Vec3 } from './vec3.ts';
export type { ArtImage, CameraView, OrthographicView, PerspectiveView, ScreenPoint } from './view.ts';
