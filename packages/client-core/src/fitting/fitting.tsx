import { signal } from '@preact/signals';
import { onDevEvent } from '../dev/index.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createDoll } from '../paperdoll/index.ts';
import { catchUpWithTexts } from '../text/index.ts';
import { Corner, Glyph, toast } from '../ui/index.ts';
import { Fits } from './fits.ts';
import { FittingPanel } from './fitting-panel.tsx';
import { followSavedModels } from './saved-models.ts';

const AXES = '...#..... ..###.... ...#..... ...#..... ...#...#. ...###### ..#....#. ##....... ##.......';

export function createFitting(game: EngineGame): ClientHooks {
  const { items } = game.connection.data;
  const fits = new Fits(items.items);
  if (fits.items.some((item) => !fits.isSaved(item))) toast('Fit still has your unsaved changes.');
  const doll = createDoll(game.stage.renderer, items);
  const open = signal(false);
  const stops = [
    followSavedModels(),
    onDevEvent('texts', ({ revision }) => catchUpWithTexts(revision)),
    onDevEvent('items', (event) => {
      // A reload goes straight back to this hero, and builds every figure afresh.
      if (!fits.follow(event.items.items)) location.reload();
    }),
  ];

  return {
    update: ({ dtSeconds }) => doll.update(dtSeconds),
    Hud: () => (
      <>
        {fits.items.length > 0 && (
          <Corner at="top-right" order={40}>
            <button type="button" class="plaque" onClick={() => (open.value = true)}>
              <Glyph picture={AXES} />
              Fit
            </button>
          </Corner>
        )}
        {open.value && (
          <FittingPanel game={game} fits={fits} doll={doll} onClose={() => (open.value = false)} />
        )}
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
      doll.dispose();
    },
  };
}
