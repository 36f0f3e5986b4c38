import type { Feature, Game } from '../game/game.ts';
import { createLandscape } from './landscape.ts';

export function mount({ connection, stage, camera }: Game): Feature {
  const { island, data } = connection;
  const landscape = createLandscape(island, data.world);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let seconds = 0;
  stage.scene.add(landscape.root);
  stage.shadows.heightAt = island.heightAt;

  return {
    update({ dtSeconds }) {
      if (!reducedMotion.matches) seconds += dtSeconds;
      landscape.update(camera.rig.view, connection.tide.level, seconds);
    },
    dispose: () => landscape.dispose(),
  };
}
