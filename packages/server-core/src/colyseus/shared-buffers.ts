import type { Room } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { MAX_PLAYERS } from '@tidewake/schema/internal';
import { serializerOf } from './serializer.ts';

/** A profile with the longest name and every slot filled, with room to spare. */
const STATE_BYTES_PER_PLAYER = 2560;
/** With views, shared state that outgrows its buffer reaches late joiners corrupt, and nothing reports it. */
export const STATE_BYTES = MAX_PLAYERS * STATE_BYTES_PER_PLAYER;

// The library allocates several buffers of this size for each room. They are used only to describe the schema.
Encoder.BUFFER_SIZE = 64 * 1024;

/**
 * Makes a buffer for all the rooms of a process. One room encodes at a time, and Colyseus copies each frame as it
 * stamps the time on it. If each room had its own megabytes, every few openings would cause a full garbage collection.
 */
export const createBuffer = (): Uint8Array => new Uint8Array(2 * STATE_BYTES);

const FULL_STATE_BUFFER = createBuffer();

export function shareFullStateBuffer(room: Room): void {
  const serializer = serializerOf(room) as unknown as {
    fullEncodeBuffer: Uint8Array;
    needFullEncode: boolean;
    getFullState(...args: unknown[]): unknown;
  };
  // The first byte says what kind of frame it is.
  FULL_STATE_BUFFER[0] = serializer.fullEncodeBuffer[0]!;
  serializer.fullEncodeBuffer = FULL_STATE_BUFFER;

  const getFullState = serializer.getFullState.bind(serializer);
  serializer.getFullState = (...args) => {
    // Otherwise a room with no changes would send what the buffer holds, which may be another room's state.
    serializer.needFullEncode = true;
    return getFullState(...args);
  };
}
