import { floatLevels } from '../crowd/lying.ts';
import type { Feature, Game } from '../game/game.ts';
import { toast } from '../ui/index.ts';
import { createHomeArrow } from './home-arrow.tsx';
import { createSounds } from './sounds.ts';
import { createTideClock } from './tide-clock.tsx';
import { createWarnings } from './warnings.tsx';
import './tide.css';

/** How far below the surface a fallen hero floats. */
const FLOATING_DEPTH = 0.1;

export function mount(game: Game): Feature {
  const { connection } = game;
  const clock = createTideClock(connection);
  const warnings = createWarnings(connection);
  const homeArrow = createHomeArrow(game);
  const sounds = createSounds(connection);
  const stops = [
    sounds.dispose,
    clock.dispose,
    warnings.dispose,
    floatLevels.add(() => connection.tide.level - FLOATING_DEPTH),
    connection.onSnap(({ heroId, reason }) => {
      if (heroId === connection.hero.id && reason === 'TideDeposit') toast('The tide set you ashore.');
    }),
  ];

  return {
    update(frame) {
      clock.update();
      warnings.update(frame);
      homeArrow.update(frame);
      sounds.update(frame);
    },
    Hud: () => (
      <>
        <clock.Hud />
        <homeArrow.Hud />
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
