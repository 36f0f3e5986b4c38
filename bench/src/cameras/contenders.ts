import {
  CAMERA_MODES,
  CameraRig,
  parseCameraConfig,
  type CameraMode,
  type CameraSubject,
  type Sweep,
  type Vec3,
} from '@tidewake/camera-core';
import CameraControls from 'camera-controls';
import * as THREE from 'three';

CameraControls.install({ THREE });
// Its constructor makes one, for pointer input that is not used here.
Object.assign(globalThis, { DOMRect: Object });

export interface Frame {
  subject: CameraSubject;
  dtSeconds: number;
}

export interface Contender {
  update(frame: Frame): void;
  /** Where the camera is. */
  position(): Vec3;
}

const { config: DEFAULTS } = parseCameraConfig({});

export function rig(modes: readonly CameraMode[] = CAMERA_MODES, sweep?: Sweep): Contender {
  const camera = new CameraRig({
    config: parseCameraConfig({ modes }).config,
    viewport: { width: 1920, height: 1080 },
    heroRadius: 0.64,
    sweep,
  });
  return {
    update: ({ subject, dtSeconds }) => camera.update(subject, dtSeconds),
    position: () => (camera.view.kind === 'orthographic' ? camera.view.focus : camera.view.eye),
  };
}

class Controls extends CameraControls {
  /** `moveTo` and `rotateAzimuthTo` without the promise that each of them makes. */
  aimAt({ position, yaw }: CameraSubject): void {
    this._targetEnd.set(position.x, position.y, position.z);
    this._sphericalEnd.theta = yaw;
  }
}

/** One camera that follows the hero's place and facing, with the follow camera's smooth time. */
export function cameraControls({ promises }: { promises: boolean }): Contender {
  const camera = new THREE.PerspectiveCamera();
  camera.position.set(0, 0.75, 2.5);
  const controls = new Controls(camera);
  controls.smoothTime = DEFAULTS.followSmoothTime;
  return {
    update({ subject, dtSeconds }) {
      if (promises) {
        void controls.moveTo(subject.position.x, subject.position.y, subject.position.z, true);
        void controls.rotateAzimuthTo(subject.yaw, true);
      } else {
        controls.aimAt(subject);
      }
      controls.update(dtSeconds);
    },
    position: () => camera.position,
  };
}

/** Closes the same share of the gap in 1/60 s as the chase camera. */
export function threeDamp(): Contender {
  const lambda = -60 * Math.log(1 - DEFAULTS.chase.translationStiffness / 6);
  const at = new THREE.Vector3();
  return {
    update({ subject: { position }, dtSeconds }) {
      at.x = THREE.MathUtils.damp(at.x, position.x, lambda, dtSeconds);
      at.y = THREE.MathUtils.damp(at.y, position.y, lambda, dtSeconds);
      at.z = THREE.MathUtils.damp(at.z, position.z, lambda, dtSeconds);
    },
    position: () => at,
  };
}
