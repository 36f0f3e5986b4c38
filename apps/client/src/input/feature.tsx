import type { Feature, Game } from '../game/game.ts';
import { ControlsHint } from './hud/controls-hint.tsx';
import { TouchControls } from './hud/touch-controls.tsx';

export function mount({ controls, camera }: Game): Feature {
  return {
    Hud: () => (
      <>
        <ControlsHint controls={controls} camera={camera} />
        <TouchControls controls={controls} camera={camera} />
      </>
    ),
  };
}
