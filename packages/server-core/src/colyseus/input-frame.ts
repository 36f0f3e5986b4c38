import { Protocol, ProtocolModifier, type Room } from '@colyseus/core';
import { Metadata } from '@colyseus/schema';
import { translatable } from '@tidewake/schema';
import { CLOSE_CODES, type HeroInput } from '@tidewake/schema/internal';
import { interceptFrames } from './frames.ts';

const FIELD_INDEX_MASK = 0x3f;
const DELETE_BIT = 0x40;
/** The bytes that follow each prefix of a variable-length number. */
const NUMBER_BYTES: Record<number, number> = {
  0xca: 4,
  0xcb: 8,
  0xcc: 1,
  0xcd: 2,
  0xce: 4,
  0xd0: 1,
  0xd1: 2,
  0xd2: 4,
};

const OTHER_FRAMES = new Set<number>([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_REQUEST,
  Protocol.ROOM_DATA,
  Protocol.ROOM_DATA_BYTES,
]);

/** A cut-off unreliable input spins the library's decoder for good, and a garbled reliable one floods the console. */
export function refuseGarbledFrames(room: Room, Input: typeof HeroInput): void {
  const fieldBytes = Object.values<string>(Metadata.getFields(Input)).map((type) =>
    type === 'boolean' ? 1 : Number(/\d+$/.exec(type)?.[0]) / 8,
  );
  const decode = interceptFrames(room, (client, frame) => {
    if (isWellFormedInput(frame, fieldBytes) || OTHER_FRAMES.has(frame[0] ?? -1)) decode(client, frame);
    else
      client.leave(
        CLOSE_CODES.refused,
        translatable('The server could not read a message from this client.'),
      );
  });
}

/** Whether a frame is a reliable input that holds whole fields of `HeroInput` and nothing else. */
function isWellFormedInput(frame: Uint8Array, fieldBytes: readonly number[]): boolean {
  const stamped = frame[0] === (Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED);
  if (!stamped && frame[0] !== Protocol.ROOM_INPUT_RELIABLE) return false;

  let offset = stamped ? 2 + (NUMBER_BYTES[frame[1] ?? 0] ?? 0) : 1;
  while (offset < frame.length) {
    const field = frame[offset] ?? 0;
    const bytes = fieldBytes[field & FIELD_INDEX_MASK];
    if (bytes === undefined || field & DELETE_BIT) return false;
    offset += 1 + bytes;
  }
  return offset === frame.length;
}
