export { PITCH_RADIANS_PER_PIXEL, YAW_RADIANS_PER_PIXEL } from './boom/boom.ts';
export { MouseFilter } from './boom/mouse-filter.ts';
export { EYE_RADIUS } from './boom/probe.ts';
export { CameraConfigError, parseCameraConfig, type ConfigProblem } from './config/parse.ts';
export {
  CAMERA_MODES,
  cameraJsonSchema,
  type CameraConfig,
  type CameraMode,
  type Tuning,
} from './config/schema.ts';
export { cameraSettings, type CameraSetting } from './config/settings.ts';
export { pixelsPerUnit, type Lens, type Viewport } from './lens.ts';
export { CameraRig, type RigOptions } from './rig.ts';
export type { Sweep } from './shot.ts';
export type { CameraSubject } from './subject.ts';
export type { Vec3 } from './vec3.ts';
export type { CameraView, OrthographicView, PerspectiveView, ScreenPoint } from './view.ts';
