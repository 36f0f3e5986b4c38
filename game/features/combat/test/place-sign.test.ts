import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { expect, it } from 'vitest';
import { placeSign } from '../client/place-sign.ts';

const HERO = {
  position: { x: 0, y: 0, z: 0 },
  yaw: Math.PI / 2,
  velocity: { x: 0, y: 0, z: 0 },
  aim: { x: 0, z: 0 },
};
const PHONE = { width: 390, height: 664 };

it.each(['follow', 'chase', 'rigid'])(
  'in %s, with the hero facing north, points on the screen to an attacker on any side',
  (mode) => {
    const rig = new CameraRig({ config: parseCameraConfig({}).config, viewport: PHONE, mode });
    rig.snap(HERO);
    rig.update(HERO, 1 / 60);
    const signOf = (x, z) => placeSign(rig, HERO.position, { x, y: 0, z });
    const ways = [signOf(12, 0), signOf(0, 12), signOf(-12, 0), signOf(-5, -12)].map(({ x, y, radians }) => {
      expect(Math.min(x, y, PHONE.width - x, PHONE.height - y)).toBeGreaterThan(20);
      return [Math.round(Math.cos(radians) / 1.2) + 0, Math.round(Math.sin(radians) / 1.2) + 0];
    });
    expect(ways).toEqual([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]);
    expect(signOf(0.3, -1)).toBeUndefined();
  },
);
