import { SchemaSerializer } from '@colyseus/core';
import { Decoder, type Encoder } from '@colyseus/schema';
import { Profile, RoomState } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { useCrowdEncoder } from '../../src/colyseus/crowd-encoder.ts';

/** The frame's kind, the room's time and the last input. */
const HEADER_BYTES = 9;

function roomOf(name: string) {
  const state = new RoomState();
  const serializer = new SchemaSerializer();
  serializer.reset(state);
  useCrowdEncoder({ _serializer: serializer });
  state.profiles.set(name, new Profile({ name }));
  serializer.applyPatches([]);
  return serializer;
}

function namesIn(frame: Uint8Array): string[] {
  const decoder = new Decoder(new RoomState());
  decoder.decode(frame, { offset: HEADER_BYTES });
  return [...decoder.state.profiles.keys()];
}

it('gives each joiner the state of their own room, though no room has changed since the last join', () => {
  const [first, second] = [roomOf('Ada'), roomOf('Bob')];
  const frames = [first, second, first].map((room) => room.getFullState({}, { sNow: 0 }));
  expect(frames.map(namesIn)).toEqual([['Ada'], ['Bob'], ['Ada']]);
});

it('gives a room no large buffer of its own', () => {
  const [first, second] = [roomOf('Ada'), roomOf('Bob')].map((room) => {
    const encoder = room['encoder'] as Encoder<RoomState>;
    encoder.state.profiles.set('Cy', new Profile({ name: 'Cy' }));
    encoder.encode();
    return [room['fullEncodeBuffer'], encoder.sharedBuffer, encoder['encoded']];
  });
  for (const [index, buffer] of first.entries()) expect(second[index] === buffer).toBe(true);
});
