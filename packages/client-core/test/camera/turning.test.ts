import { parseCameraConfig } from '@tidewake/camera-core';
import type { Connection } from '@tidewake/netcode';
import { expect, it } from 'vitest';
import { createCamera } from '../../src/camera/index.ts';
import { DrawnMovers } from '../../src/movers/drawn-movers.ts';

function phone() {
  const still = { x: 0, y: 0, z: 0 };
  const connection = {
    hero: { position: still, velocity: still, aim: still, yaw: 0, grounded: true },
    data: { world: { movement: { jumpHeight: 1.1 } }, camera: parseCameraConfig({ mode: 'rigid' }).config },
    island: { movers: [], sweep: () => 1, heightAt: () => 0, body: { footing: () => 0 } },
    onSnap: () => () => {},
    onArrival: () => () => {},
  };
  let resized = () => {};
  const stage = {
    viewport: { width: 390, height: 664 },
    onResize: (listener: () => void) => ((resized = listener), () => {}),
  };
  const camera = createCamera(connection as unknown as Connection, stage, new DrawnMovers());
  return {
    camera,
    turn() {
      stage.viewport = { width: stage.viewport.height, height: stage.viewport.width };
      resized();
    },
    /** The boom is 2 u at its shortest. */
    boom() {
      const shortened = camera.rig.zoom(-100);
      camera.rig.zoom(-shortened);
      return 2 - shortened;
    },
  };
}

it.each([
  [0, -100],
  [0, -1.5],
  [0, 5],
  [1, 100],
])('keeps the zoom of a phone that is turned there and back, after %i turns and %f u', (turns, units) => {
  const { camera, turn, boom } = phone();
  if (turns) turn();
  camera.rig.zoom(units);
  const before = boom();
  turn();
  turn();
  expect(boom()).toBeCloseTo(before, 9);
});

it('adds 2 u to a retuned boom while the phone is upright, and only then', () => {
  const { camera, turn, boom } = phone();
  const config = camera.config.value;
  camera.config.value = { ...config, chase: { ...config.chase, distance: 6 } };
  expect(boom()).toBeCloseTo(8, 9);
  turn();
  expect(boom()).toBeCloseTo(6, 9);
});
