import type { FunctionComponent } from 'preact';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { t } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';

const BAG = '...###... ..#...#.. .#######. ######### ######### ....#.... ###.#.### ###...### .#######.';

function BagButton({ keyLabel, open, onIntent }: HudData['BagButton'] & { onIntent: () => void }) {
  return (
    <button
      type="button"
      class="plaque"
      aria-label={t('Bag')}
      onClick={open}
      onPointerEnter={onIntent}
      onFocus={onIntent}
    >
      <Glyph picture={BAG} />
      {t('Bag')}
      {keyLabel && <kbd>{keyLabel}</kbd>}
    </button>
  );
}

/** @param onIntent called when the player points at the button, or focuses it */
export function createBagButton(game: EngineGame, open: () => void, onIntent: () => void): FunctionComponent {
  const { controls } = game;
  const Button = hudPiece(game, 'BagButton', (props) => <BagButton {...props} onIntent={onIntent} />);
  return () => (
    <Corner at="top-right" order={10}>
      <Button keyLabel={controls.device.value === 'touch' ? '' : controls.label('inventory')} open={open} />
    </Corner>
  );
}
