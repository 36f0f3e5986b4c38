import type { Room } from '@colyseus/core';
import type { WebSocket } from 'ws';

/** An honest client sends 30 inputs a second, and up to 150 more in the burst that follows a stall. */
const MAX_MESSAGES_PER_SECOND = 500;
/** Many seconds of the largest crowd, on top of what the operating system buffers. */
const MAX_UNSENT_BYTES = 1024 * 1024;

/** Limits what one client can cost in each direction. */
export function limitTraffic(room: Room): void {
  room.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  room.clock.setInterval(() => {
    for (const client of room.clients) {
      const socket = client.ref as WebSocket;
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    }
  }, 1000);
}
