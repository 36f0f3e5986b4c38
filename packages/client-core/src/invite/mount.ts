import { text } from '@tidewake/schema';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';
import { invitedRoomId, stayInRoom } from './wanted-room.ts';

const ELSEWHERE = text('The room that you were invited to is full or has closed, so you are in another one.');

/** Tells a player whose invite led elsewhere, and keeps the tab in the room that it got. */
export function mount({ connection }: EngineGame): ClientHooks {
  let roomId = connection.roomCode;
  if ((invitedRoomId() ?? roomId) !== roomId) toast(t(ELSEWHERE));
  stayInRoom(roomId);
  return {
    update() {
      // A rejoin can end in another room.
      if (roomId === connection.roomCode) return;
      roomId = connection.roomCode;
      stayInRoom(roomId);
    },
  };
}
