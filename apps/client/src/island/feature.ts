import type { Feature, Game } from '../game/game.ts';
import { createLandscape } from './landscape.ts';
import { createProps } from './props.ts';

export function mount({ connection, stage, camera }: Game): Feature {
  const { island, data } = connection;
  const landscape = createLandscape(island, data.world);
  const props = createProps(data.world.island.props, island.heightAt);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let seconds = 0;
  stage.scene.add(landscape.root, props.root);
  stage.shadows.heightAt = island.heightAt;

  return {
    update({ dtSeconds }) {
      if (!reducedMotion.matches) seconds += dtSeconds;
      landscape.update(camera.rig, connection.tide.level, seconds);
    },
    dispose() {
      landscape.dispose();
      props.dispose();
    },
  };
}
