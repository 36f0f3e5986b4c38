import type { Connection } from '@tidewake/netcode';
import { createCamera } from '../camera/index.ts';
import { createControls } from '../input/index.ts';
import type { Stage } from '../stage/index.ts';
import { LONGEST_FRAME_SECONDS, type Feature, type Game, type MountFeature } from './game.ts';

/** Found by the bundler, so that adding or deleting a feature's folder is all it takes. */
const MOUNTS = import.meta.glob<MountFeature>('../*/feature.{ts,tsx}', { eager: true, import: 'mount' });

export interface Playing {
  readonly features: readonly Feature[];
  stop(): void;
}

/** Runs the frame loop. Data flows one way: devices, intent, netcode, poses, camera, scene, HUD. */
export function play(connection: Connection, stage: Stage, leave: () => void): Playing {
  const camera = createCamera(connection, stage);
  const controls = createControls(connection, camera, stage.renderer.domElement);
  const game: Game = { connection, stage, controls, camera, leave };
  const features = Object.values(MOUNTS).map((mount) => mount(game));
  if (connection.data.dev) window.tidewake = game;

  let lastMs: number | undefined;
  let request = requestAnimationFrame(function drawFrame(nowMs) {
    request = requestAnimationFrame(drawFrame);
    const elapsedSeconds = (nowMs - (lastMs ?? nowMs - 1)) / 1000;
    const frame = { dtSeconds: Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS), nowSeconds: nowMs / 1000 };
    lastMs = nowMs;

    controls.update(frame);
    connection.update(nowMs);
    camera.update({ dtSeconds: elapsedSeconds });
    for (const feature of features) feature.update?.(frame);
    stage.render(camera.rig);
  });

  return {
    features,
    stop() {
      cancelAnimationFrame(request);
      window.tidewake = undefined;
      for (const feature of features.toReversed()) feature.dispose?.();
      controls.dispose();
      camera.dispose();
    },
  };
}
