import { defineClient, t } from '@tidewake/client-core';
import { toast } from '@tidewake/client-core/ui';
import { createHomeArrow } from './client/home-arrow.tsx';
import { createSounds } from './client/sounds.ts';
import { createTideClock } from './client/tide-clock.tsx';
import { createWarnings } from './client/warnings.tsx';
import { TIDE_DEPOSIT, TIDE_RESCUE, hasSea, tide } from './shared.ts';
import './client/tide.css';

export default defineClient(tide, {
  setup(game) {
    const { connection } = game;
    if (!hasSea(connection.data.world)) return {};
    const clock = createTideClock(game);
    const warnings = createWarnings(game);
    const homeArrow = createHomeArrow(game);
    const sounds = createSounds(connection);

    connection.onSnap(({ heroId, reason }) => {
      if (heroId === connection.hero.id && (reason === TIDE_DEPOSIT || reason === TIDE_RESCUE))
        toast(t('The tide set you ashore.'));
    });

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
      dispose: sounds.dispose,
    };
  },
});
