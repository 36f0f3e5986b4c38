import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { keepClear } from './fade-near-eye.ts';
import { showFloatingText } from './floating-text.ts';
import { showParticles } from './particles.ts';
import './floating-text.css';

/** Draws the bursts and numbers that other features throw. */
export function mount({ stage, camera, connection }: EngineGame): ClientHooks {
  const particles = showParticles(stage.scene);
  const texts = showFloatingText(stage.renderer.domElement);
  return {
    update({ dtSeconds }) {
      keepClear(connection.hero.position);
      particles.update(dtSeconds);
      texts.update(camera.rig, dtSeconds);
    },
    dispose() {
      particles.dispose();
      texts.dispose();
    },
  };
}
