import type { Room } from '@colyseus/sdk';
import type { RoomState } from '@tidewake/schema/internal';

export type GameRoom = Room<unknown, RoomState>;
