import { Encoder, StateView } from '@colyseus/schema';
import { Own, writePose } from '@tidewake/schema';
import { Hero, RoomState, Profile } from '@tidewake/schema/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CrowdEncoder } from '../../src/colyseus/crowd-encoder.ts';

const DEEDS = ['join', 'leave', 'move', 'dress', 'show', 'hide', 'patch'] as const;
type Deed = [deed: (typeof DEEDS)[number], hero: number, view: number];

/** The patches that three views get. */
function play(create: (state: RoomState) => Encoder, deeds: Deed[]): number[][] {
  const state = new RoomState();
  const encoder = create(state);
  // These take the first thirty ids, so that the three below straddle two groups of 32.
  const unused = Array.from({ length: 30 }, () => new StateView());
  for (const view of unused) view.add(state.heroes);
  const views = [new StateView(), new StateView(), new StateView()];
  const patches: number[][] = [];

  for (const [turn, [deed, index, viewIndex]] of deeds.entries()) {
    const id = `hero${index}`;
    const [hero, own, view] = [state.heroes.get(id), state.own.get(id), views[viewIndex]!];
    if (deed === 'patch') {
      const it = { offset: 0 };
      // As in the room's serializer, a patch with no changes still encodes the views, and discards nothing.
      const { hasChanges } = encoder;
      if (hasChanges) encoder.encode(it);
      const shared = it.offset;
      patches.push(...views.map((each) => [...encoder.encodeView(each, shared, it)]));
      if (hasChanges) encoder.discardChanges();
    } else if (!hero || !own) {
      state.profiles.set(id, new Profile({ name: id }));
      state.heroes.set(id, new Hero());
      state.own.set(id, new Own());
      view.add(state.own.get(id)!);
    } else if (deed === 'leave') {
      for (const map of [state.profiles, state.heroes, state.own]) map.delete(id);
    } else if (deed === 'move') {
      own.motion.x = turn;
      writePose(hero, turn, 0, 0);
    } else if (deed === 'dress') state.profiles.get(id)!.appearance = own.bag = `${turn}`;
    else if (deed === 'show') view.add(hero);
    else if (view.has(hero)) view.remove(hero);
  }
  for (const view of unused) view.dispose();
  return patches;
}

it('gives every view the very bytes that the library’s encoder does', () => {
  const deed = fc.tuple(fc.constantFrom(...DEEDS), fc.nat(3), fc.nat(2));
  fc.assert(
    fc.property(fc.array(deed, { minLength: 80, maxLength: 80 }), (deeds) => {
      const ours = play((state) => new CrowdEncoder(state, new Encoder(state).root), deeds);
      expect(ours).toEqual(play((state) => new Encoder(state), deeds));
    }),
    { seed: 7, numRuns: 200 },
  );
});
