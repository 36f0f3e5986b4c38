import { Protocol, ProtocolModifier } from '@colyseus/core';
import { Metadata } from '@colyseus/schema';
import { HeroInput } from '@tidewake/schema';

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

const FIELD_BYTES = Object.entries<string>(Metadata.getFields(HeroInput)).map(([name, type]) => {
  const bits = type === 'boolean' ? 8 : Number(/\d+$/.exec(type)?.[0]);
  if (!bits) throw new Error(`HeroInput.${name} must be a boolean or a number of a fixed size.`);
  return bits / 8;
});

/** Whether a frame is a reliable input that holds whole fields of `HeroInput` and nothing else. */
export function isWellFormedInput(frame: Uint8Array): boolean {
  const stamped = frame[0] === (Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED);
  if (!stamped && frame[0] !== Protocol.ROOM_INPUT_RELIABLE) return false;

  let offset = stamped ? 2 + (NUMBER_BYTES[frame[1] ?? 0] ?? 0) : 1;
  while (offset < frame.length) {
    const field = frame[offset] ?? 0;
    const bytes = FIELD_BYTES[field & FIELD_INDEX_MASK];
    if (bytes === undefined || field & DELETE_BIT) return false;
    offset += 1 + bytes;
  }
  return offset === frame.length;
}
