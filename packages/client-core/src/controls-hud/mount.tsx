import type { ClientHooks } from '../game/define-client.ts';
import type { Game } from '../game/game.ts';
import { ControlsHint } from './controls-hint.tsx';
import { TouchControls } from './touch-controls.tsx';

export function mount({ controls, camera }: Game): ClientHooks {
  return {
    Hud: () => (
      <>
        <ControlsHint controls={controls} camera={camera} />
        <TouchControls controls={controls} camera={camera} />
      </>
    ),
  };
}
