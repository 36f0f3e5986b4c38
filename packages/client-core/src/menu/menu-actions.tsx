import { useGame } from '../game/game-context.ts';
import type { MenuProps } from '../game/own-pieces.tsx';
import { t } from '../text/index.ts';
import { LeaveWarnings } from '../game/leave-warnings.tsx';

/** The menu's last row: the buttons of `game.menuActions`, the way out with its warnings, and Resume. */
export function MenuActions({ close }: Pick<MenuProps, 'close'>) {
  const game = useGame();
  return (
    <div class="field">
      <LeaveWarnings game={game} />
      <div class="menu-choices">
        {game.menuActions.all.map((action) => (
          <button
            key={action}
            type="button"
            onClick={() => {
              close();
              action.run();
            }}
          >
            {t(action.label)}
          </button>
        ))}
        <button type="button" onClick={() => game.leave()}>
          {game.connection.data.world.entry === 'guest' ? t('Leave') : t('Switch hero')}
        </button>
        <button type="button" class="primary" onClick={close}>
          {t('Resume')}
        </button>
      </div>
    </div>
  );
}
