import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { NO_WATER } from '@tidewake/schema';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { lyingHeight, lyingTilt, lyingYaw } from '../../src/crowd/lying.ts';
import { IDLE_ACTIVITY, createFigure } from '../../src/hero/index.ts';
import '../../src/hero/shapes/costumes.ts';

const ORIGIN = { x: 0, y: 0, z: 0 };

function headOfFallen(yaw: number, tilt: number): Vector3 {
  const figure = createFigure({ body: DEFAULT_BODY, worn: {} }, { items: [] });
  figure.root.rotation.set(0, yaw, tilt);
  figure.animate({ ...IDLE_ACTIVITY, down: true }, 1);
  return figure.socket('head').getWorldPosition(new Vector3());
}

it.each([0, 1, -2.5])('keeps your own fallen head in the chase view, at a yaw of %d', (yaw) => {
  const viewport = { width: 1920, height: 1080 };
  const rig = new CameraRig({ config: parseCameraConfig({}).config, viewport, mode: 'chase' });
  rig.snap({ position: ORIGIN, velocity: ORIGIN, yaw, aim: ORIGIN, grounded: true });
  const { y } = rig.worldToScreen(headOfFallen(lyingYaw(yaw, 'perspective', true), 0));
  expect(y).toBeLessThan(0.95 * viewport.height);
});

it.each([0, 1, Math.PI])(
  'lays a head as far above a hillside as above level ground, at a yaw of %d',
  (yaw) => {
    const hillside = (x: number) => 0.5 * x;
    const head = headOfFallen(yaw, lyingTilt(ORIGIN, yaw, hillside));
    expect(head.y - hillside(head.x)).toBeCloseTo(headOfFallen(yaw, 0).y, 1);
  },
);

it('floats a fallen hero over ground that is under water, and leaves one on dry ground', () => {
  expect([0, 3].map((groundY) => lyingHeight(groundY, 1.1))).toEqual([1, 3]);
  expect(lyingHeight(0, NO_WATER)).toBe(0);
});
