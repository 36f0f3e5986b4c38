import type { Room } from '@colyseus/core';

/** Timers fire unevenly. Stamped with the time of its tick instead, a patch says exactly when its poses held. */
export function stampNextPatch({ clock }: Room, roomMs: number): void {
  clock.elapsedTime = Math.round(roomMs);
}
