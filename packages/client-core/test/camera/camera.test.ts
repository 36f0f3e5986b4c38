import { CAMERA_MODES, parseCameraConfig } from '@tidewake/camera-core';
import type { Connection } from '@tidewake/netcode';
import { expect, it } from 'vitest';
import { createCamera } from '../../src/camera/index.ts';
import { DrawnMovers } from '../../src/movers/drawn-movers.ts';

it.each(CAMERA_MODES)('has the %s camera at an arrival in the same frame', (mode) => {
  const still = { x: 0, y: 0, z: 0 };
  const hero = { position: still, velocity: still, aim: still, yaw: 0, grounded: true };
  const arrivals = new Set<() => void>();
  const connection = {
    hero,
    data: { world: { movement: { jumpHeight: 1.1 } }, camera: parseCameraConfig({ mode }).config },
    island: { movers: [], sweep: () => 1, heightAt: () => 0, body: { footing: () => 0 } },
    waterLevel: -1,
    onSnap: () => () => {},
    onArrival: (listener: () => void) => (arrivals.add(listener), () => arrivals.delete(listener)),
  };
  const stage = { viewport: { width: 1280, height: 720 }, onResize: () => () => {} };
  const camera = createCamera(connection as unknown as Connection, stage, new DrawnMovers());
  camera.update({ dtSeconds: 1 / 60 });
  const before = camera.rig.worldToScreen(hero.position);

  hero.position = { x: 72, y: 0, z: 0 };
  for (const listener of arrivals) listener();
  camera.update({ dtSeconds: 1 / 60 });
  const { x, y } = camera.rig.worldToScreen(hero.position);
  expect(Math.hypot(x - before.x, y - before.y)).toBeLessThan(0.01);

  camera.dispose();
  expect(arrivals.size).toBe(0);
});
