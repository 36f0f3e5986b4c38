import { useSignal } from '@preact/signals';
import { parseRoomCode } from '@tidewake/schema';
import { t } from '../text/index.ts';
import { Panel } from '../ui/index.ts';
import { RoomForm } from './room-form.tsx';
import { chooseRoom, isReturningToPrivateRoom, wantedRoom } from './wanted-room.ts';

/** On the first screen: which room Play leads to, and a button to change that. */
export function RoomChoice({ hasPrivateRooms }: { hasPrivateRooms: boolean }) {
  const isOpen = useSignal(false);
  const room = wantedRoom();
  if (room === undefined && !hasPrivateRooms) return null;
  return (
    <div class="room-choice row">
      <p role="status">
        {describe(room)} {room && <b class="room-code">{parseRoomCode(room)}</b>}
      </p>
      {hasPrivateRooms ? (
        <button type="button" onClick={() => (isOpen.value = true)}>
          {room ? t('Change') : t('Play with friends')}
        </button>
      ) : (
        <button type="button" onClick={() => chooseRoom(undefined)}>
          {t('Quick play')}
        </button>
      )}
      {isOpen.value && <ChooseRoomPanel onClose={() => (isOpen.value = false)} />}
    </div>
  );
}

function describe(room: string | undefined): string {
  if (room === undefined) return t('You will join a public room.');
  if (room === 'new') return t('You will open a private room.');
  return isReturningToPrivateRoom()
    ? t('You are going back to your private room.')
    : t('You are joining a friend’s room.');
}

/** Sets the room of the next join. */
export function ChooseRoomPanel({ onChosen, onClose }: { onChosen?: () => void; onClose: () => void }) {
  function choose(room: string | null) {
    chooseRoom(room ?? undefined);
    onClose();
    onChosen?.();
  }
  return (
    <Panel title={t('Play with friends')} class="code-panel" onClose={onClose}>
      <RoomForm offersQuickPlay={wantedRoom() !== undefined} choose={choose} />
    </Panel>
  );
}
