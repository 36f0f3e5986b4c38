import { Protocol, type Client, type Room } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { MAX_PLAYERS, CLOSE_CODES, unbundleFrames } from '@tidewake/schema';
import { WebSocket } from 'ws';
import { holdSeatsWhileResuming } from './held-seats.ts';
import { isWellFormedInput } from './input-frame.ts';
import { forgetRemoved } from './ref-counts.ts';
import { ignoreWallClock } from './wall-clock.ts';

/** An honest client sends 30 inputs a second, and up to 150 more in the burst that follows a stall. */
const MAX_MESSAGES_PER_SECOND = 500;
/** Many seconds of the largest crowd, on top of what the operating system buffers. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** A profile with the longest name and every slot filled, with room to spare. */
const STATE_BYTES_PER_PLAYER = 2560;

// With views, shared state that outgrows this buffer reaches late joiners corrupt, and nothing reports it.
Encoder.BUFFER_SIZE = MAX_PLAYERS * STATE_BYTES_PER_PLAYER;

// Reconnection reads `WebSocket.OPEN` from a global that Node 20 lacks, and so fails every time.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

const OTHER_FRAMES = new Set<number>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_REQUEST,
  Protocol.ROOM_DATA,
  Protocol.ROOM_DATA_BYTES,
]);

/** Workarounds for what Colyseus 0.18 does by default inside a room. Each can go when the library mends it. */
export function guardRoom(room: Room): void {
  // There is no limit on messages.
  room.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;

  // An unknown message type is echoed in a close reason, and one that is too long for that ends the process.
  room.onMessage('*', () => {});

  // A cut-off unreliable input spins its decoder for good, and a garbled reliable one floods the console.
  const decode = room['_onMessage'] as (client: Client, frame: Buffer) => void;
  room['_onMessage'] = (client: Client, message: Buffer): void => {
    for (const frame of unbundleFrames(message)) {
      if (!isWellFormedInput(frame) && !OTHER_FRAMES.has(frame[0] ?? -1)) {
        return client.leave(CLOSE_CODES.refused, 'The server could not read a message from this client.');
      }
      decode.call(room, client, frame);
    }
  };

  ignoreWallClock(room);
  holdSeatsWhileResuming(room);
  forgetRemoved((room['_serializer'] as { encoder: Encoder }).encoder.root);

  // What a client does not read is buffered without limit.
  room.clock.setInterval(() => {
    for (const client of room.clients) {
      const socket = client.ref as WebSocket;
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    }
  }, 1000);
}
