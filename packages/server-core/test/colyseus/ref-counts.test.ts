import { Decoder, Encoder } from '@colyseus/schema';
import { Own } from '@tidewake/schema';
import { RoomState, Profile } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { forgetRemoved } from '../../src/colyseus/ref-counts.ts';

function guarded() {
  const [state, seen] = [new RoomState(), new RoomState()];
  const [encoder, decoder] = [new Encoder(state), new Decoder(seen)];
  forgetRemoved(encoder.root);
  const patch = () => {
    decoder.decode(encoder.encode());
    encoder.discardChanges();
  };
  return { state, seen, patch, counted: () => Object.keys(encoder.root.refCount).length };
}

it('counts no more objects after a hundred heroes have come and gone', () => {
  const { state, patch, counted } = guarded();
  const before = counted();
  for (let hero = 0; hero < 100; hero++) {
    state.own.set('hero', new Own());
    patch();
    state.own.delete('hero');
    patch();
  }
  expect(counted()).toBe(before);
});

it('sends an object whole when it comes back into the state', () => {
  const { state, seen, patch } = guarded();
  const profile = new Profile({ name: 'Al' });
  state.profiles.set('al', profile);
  patch();
  state.profiles.delete('al');
  patch();
  state.profiles.set('al', profile);
  patch();
  expect(seen.profiles.get('al')?.name).toBe('Al');
});
