import { useSignal } from '@preact/signals';
import { parseRoomCode } from '@tidewake/schema';
import { Failure } from '../screens/index.ts';
import { t } from '../text/index.ts';
import { errorText } from '../ui/index.ts';
import { isRoomEnding } from './join-wanted-room.ts';
import { ChooseRoomPanel } from './room-choice.tsx';
import { chooseRoom, wantedRoom } from './wanted-room.ts';

interface RoomFailureProps {
  error: unknown;
  hasPrivateRooms: boolean;
  /** Joins the room that is wanted by then. */
  join: () => void;
}

/** The error page for a room that will not have the player, with the ways to another. */
export function RoomFailure({ error, hasPrivateRooms, join }: RoomFailureProps) {
  const isChoosing = useSignal(false);
  const kind = isRoomEnding(error) ? error.reason : 'refused';
  const code = parseRoomCode(wantedRoom() ?? '');
  const quickPlay = () => {
    chooseRoom(undefined);
    join();
  };
  const actions = [{ label: t('Quick play'), run: quickPlay }];
  if (hasPrivateRooms) actions.push({ label: t('Another room'), run: () => (isChoosing.value = true) });
  return (
    <>
      <Failure
        kind={kind}
        detail={
          kind === 'no-room' || kind === 'full' ? code && t('Code: {code}', { code }) : errorText(error)
        }
        onRetry={join}
        otherActions={actions}
      />
      {isChoosing.value && <ChooseRoomPanel onChosen={join} onClose={() => (isChoosing.value = false)} />}
    </>
  );
}
