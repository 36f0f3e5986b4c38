import type { Room } from '@colyseus/core';
import { unbundleFrames } from '@tidewake/schema';
import type { WebSocket } from 'ws';
import { interceptFrames } from '../colyseus/index.ts';

/** An honest client sends 30 inputs a second, and up to 150 more in the burst that follows a stall. */
const MAX_MESSAGES_PER_SECOND = 500;
/** Many seconds of the largest crowd, on top of what the operating system buffers. */
const MAX_UNSENT_BYTES = 1024 * 1024;

/** Unpacks the inputs that clients send several to a packet, and limits what one client can cost in each direction. */
export function manageTraffic(room: Room): void {
  interceptFrames(room, unbundleFrames);
  room.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  room.clock.setInterval(() => {
    for (const client of room.clients) {
      const socket = client.ref as WebSocket;
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    }
  }, 1000);
}
