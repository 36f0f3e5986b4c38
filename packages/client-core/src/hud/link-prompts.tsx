import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { URGENCY } from '../game/prompts.ts';
import { t } from '../text/index.ts';
import { Warning } from '../ui/index.ts';
import type { Readings } from './readings.ts';

const ConnectionWarning = ({ isStalled }: HudData['ConnectionWarning']) => (
  <Warning>
    {isStalled ? t('Bad connection. Waiting for the server…') : t('Connection lost. Reconnecting…')}
  </Warning>
);

const MapLoading = () => (
  <p class="plaque" role="status">
    {t('Loading the map…')}
  </p>
);

/** Tells the player when the game waits for the network. */
export function addLinkPrompts(game: EngineGame, { reconnecting, stalled, loadingMap }: Readings): void {
  const { prompts, page } = game;
  const LinkWarning = hudPiece(game, 'ConnectionWarning', ConnectionWarning);
  prompts.add({
    // Without a link, every other prompt is out of date.
    urgency: Infinity,
    applies: () => page.hud.ConnectionWarning !== null && (reconnecting.value || stalled.value),
    View: () => <LinkWarning isStalled={stalled.value} />,
  });
  prompts.add({
    urgency: URGENCY.emergency + 1,
    applies: () => page.hud.MapLoading !== null && loadingMap.value,
    View: hudPiece(game, 'MapLoading', MapLoading),
  });
}
