import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { drawShownModels } from '../shown-models/draw-shown-models.ts';
import { keepClear } from './fade-near-eye.ts';
import { showFloatingText } from './floating-text.ts';
import { showParticles } from './particles.ts';
import { carryWithRiders } from './riding.ts';
import './floating-text.css';

/** Draws the bursts, numbers and models that features ask for. */
export function mount(game: EngineGame): ClientHooks {
  const { stage, camera, connection } = game;
  const models = drawShownModels(game);
  const carry = carryWithRiders(connection, game.movers);
  const particles = showParticles(stage.scene, carry);
  const texts = showFloatingText(stage.renderer.domElement, carry);
  return {
    update({ dtSeconds }) {
      keepClear(connection.hero.position);
      models.update(dtSeconds);
      particles.update(dtSeconds);
      texts.update(camera.rig, dtSeconds);
    },
    dispose() {
      models.dispose();
      particles.dispose();
      texts.dispose();
    },
  };
}
