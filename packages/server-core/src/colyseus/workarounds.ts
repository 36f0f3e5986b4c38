import type { Room } from '@colyseus/core';
import type { HeroInput } from '@tidewake/schema/internal';
import { WebSocket } from 'ws';
import { holdSeatsWhileResuming } from './held-seats.ts';
import { refuseGarbledFrames } from './input-frame.ts';
import { forgetRemoved } from './ref-counts.ts';
import { serializerOf } from './serializer.ts';
import { ignoreWallClock } from './wall-clock.ts';

// Reconnection reads `WebSocket.OPEN` from a global that Node 20 lacks, and so fails every time.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

/** Works round faults of Colyseus 0.18. Each line can go, with its file, when the library mends that one. */
export function applyWorkarounds(room: Room, Input: typeof HeroInput): void {
  // An unknown message type is echoed in a close reason, and one that is too long for that ends the process.
  room.onMessage('*', () => {});
  refuseGarbledFrames(room, Input);
  ignoreWallClock(room);
  holdSeatsWhileResuming(room);
  forgetRemoved(serializerOf(room).encoder.root);
}
