import { signal } from '@preact/signals';
import { text } from '@tidewake/schema';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';
import { RoomPanel } from './room-panel.tsx';
import { lastPublicRoom, stayInRoom } from './wanted-room.ts';

/** Says which room the player has come to, keeps the tab in it, and puts the way to other rooms in the menu. */
export function mount({ connection, menuActions }: EngineGame): ClientHooks {
  let code: string;
  function arrive(): void {
    code = connection.roomCode;
    if (connection.isPrivateRoom) toast(t('You are in a private room. Its code is {code}.', { code }));
    else if ((lastPublicRoom() ?? code) !== code)
      toast(t('The room that you were in is full or has closed, so you are in another one.'));
    stayInRoom(code, connection.isPrivateRoom);
  }
  arrive();

  const isOpen = signal(false);
  if (connection.data.world.privateRooms)
    menuActions.add({ label: text('Play with friends'), run: () => (isOpen.value = true) });

  return {
    update() {
      if (code !== connection.roomCode) arrive();
    },
    Hud: () => isOpen.value && <RoomPanel onClose={() => (isOpen.value = false)} />,
  };
}
