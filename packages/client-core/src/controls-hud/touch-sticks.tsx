import type { FunctionComponent } from 'preact';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { THUMB_REACH_PIXELS, type ThumbRole } from '../input/devices/thumbs.ts';
import { settings } from '../settings/settings.ts';
import { t } from '../text/index.ts';
import { isSmallScreen } from '../ui/small-screen.ts';

type StickProps = HudData['TouchSticks']['sticks'][number] & {
  /** The titles of the sticks that the player has pushed. */
  used: Set<string>;
};

/** A stick appears wherever the thumb lands. Until then it waits, faintly, as a hint: on a small screen, until it is used. */
function TouchStick({ title, side, thumb, used }: StickProps) {
  if (!thumb) {
    const isKnown = isSmallScreen() && used.has(title);
    return settings.value.showHints && !isKnown ? (
      <div class={`touch-stick waiting ${side}`}>{title}</div>
    ) : null;
  }
  const { centre, push } = thumb;
  if (push.x !== 0 || push.y !== 0) used.add(title);
  return (
    <div class="touch-stick" style={{ left: `${centre.x}px`, top: `${centre.y}px` }}>
      <div style={{ translate: `${push.x * THUMB_REACH_PIXELS}px ${push.y * THUMB_REACH_PIXELS}px` }} />
    </div>
  );
}

export function createTouchSticks(game: EngineGame): FunctionComponent {
  const { controls, camera } = game;
  const used = new Set<string>();
  const Sticks = hudPiece(game, 'TouchSticks', ({ sticks }) =>
    sticks.map((stick, index) => <TouchStick key={index} {...stick} used={used} />),
  );
  const describe = (role: ThumbRole, title: string) => ({
    title,
    side: (role === 'move') === settings.value.swapSticks ? ('right' as const) : ('left' as const),
    thumb: controls.touchSticks.value.find((stick) => stick.role === role),
  });

  return () => (
    <div class="touch-sticks" style={{ '--reach': `${THUMB_REACH_PIXELS}px` }} aria-hidden="true">
      <Sticks
        sticks={[
          describe('move', t('Move')),
          describe('aim', camera.mode.value === 'follow' || controls.isAiming.value ? t('Aim') : t('Look')),
        ]}
        reachPixels={THUMB_REACH_PIXELS}
      />
    </div>
  );
}
