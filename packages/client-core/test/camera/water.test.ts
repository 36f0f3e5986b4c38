import { parseCameraConfig } from '@tidewake/camera-core';
import type { Connection } from '@tidewake/netcode';
import { expect, it } from 'vitest';
import { createCamera } from '../../src/camera/index.ts';
import { DrawnMovers } from '../../src/movers/drawn-movers.ts';

type Listener = (snap: { heroId: string }) => void;

it.each(['onArrival', 'onSnap'])('cuts chase to a dry floor below the last map’s sea, at %s', (event) => {
  const still = { x: 0, y: 0, z: 0 };
  const hero = { id: 'ada', position: still, velocity: still, aim: still, yaw: 0, grounded: true };
  const listeners = new Map<string, Listener>();
  const on = (name: string) => (listener: Listener) => (listeners.set(name, listener), () => {});
  const { config } = parseCameraConfig({ mode: 'chase' });
  const connection = {
    hero,
    data: { world: { movement: { jumpHeight: 1.1 } }, camera: config },
    island: { movers: [], sweep: () => 1 },
    waterLevel: -1,
    onSnap: on('onSnap'),
    onArrival: on('onArrival'),
  };
  const stage = { viewport: { width: 1280, height: 720 }, onResize: () => () => {} };
  const camera = createCamera(connection as unknown as Connection, stage, new DrawnMovers());
  camera.update({ dtSeconds: 1 / 60 });

  hero.position = { x: 0, y: -20, z: 0 };
  connection.waterLevel = -Infinity;
  listeners.get(event)({ heroId: hero.id });
  camera.update({ dtSeconds: 1 / 60 });
  expect(camera.rig.lag).toBeCloseTo(0);
  camera.dispose();
});
