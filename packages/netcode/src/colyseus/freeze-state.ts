import type { Room } from '@colyseus/sdk';

/** Keeps the state as it is, whatever patches come. Messages and answers still arrive. */
export function freezeState(room: Room): void {
  room.serializer.patch = () => [];
}
