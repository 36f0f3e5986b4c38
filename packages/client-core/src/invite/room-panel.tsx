import { useContext } from 'preact/hooks';
import { useGame } from '../game/game-context.ts';
import { LeaveWarnings } from '../game/leave-warnings.tsx';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { ChangeRoomContext } from './change-room.ts';
import { InviteLink } from './invite-link.tsx';
import { RoomForm } from './room-form.tsx';

/** During play: this room's code and link, and the ways to another room. */
export function RoomPanel({ onClose }: { onClose: () => void }) {
  const game = useGame();
  const changeRoom = useContext(ChangeRoomContext)!;
  return (
    <Panel title={t('Play with friends')} class="room-panel" controls={game.controls} onClose={onClose}>
      <div class="stack">
        <InviteLink />
        <div class="field">
          <h3>{t('Go to another room')}</h3>
          <LeaveWarnings game={game} />
          <RoomForm offersQuickPlay={game.connection.isPrivateRoom} choose={changeRoom} />
        </div>
      </div>
    </Panel>
  );
}
