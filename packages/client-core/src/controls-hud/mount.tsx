import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createControlsHint } from './controls-hint.tsx';
import { TouchControls } from './touch-controls.tsx';

export function mount(game: EngineGame): ClientHooks {
  const hint = createControlsHint(game);
  return {
    update: hint.update,
    Hud: () => (
      <>
        <hint.Hud />
        <TouchControls controls={game.controls} camera={game.camera} />
      </>
    ),
  };
}
