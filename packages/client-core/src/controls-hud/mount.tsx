import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createControlsHint } from './controls-hint.tsx';
import { createTouchButtons } from './touch-buttons.tsx';
import { createTouchSticks } from './touch-sticks.tsx';
import './touch-controls.css';

export function mount(game: EngineGame): ClientHooks {
  const { controls } = game;
  const hint = createControlsHint(game);
  const Sticks = createTouchSticks(game);
  const buttons = createTouchButtons(game);
  return {
    update(frame) {
      hint.update(frame);
      buttons.update();
    },
    Hud: () => (
      <>
        <hint.Hud />
        {controls.device.value === 'touch' && !controls.held.value && (
          <>
            <Sticks />
            <buttons.Hud />
          </>
        )}
      </>
    ),
  };
}
