import { planEbb, strandOf } from '@tidewake/sim';
import type { CreateSystem } from '../room/system.ts';

/** Says when the flats are stocked for a new tide, and when the sea has covered them. */
export const flats: CreateSystem = (realm) => {
  const strand = strandOf(realm.island);
  let covered = true;

  return {
    tick() {
      if (covered === (realm.tide.phase === 'high')) return;
      covered = !covered;
      if (covered) realm.events.emit('flood');
      else realm.events.emit('ebb', planEbb(strand, realm.world.flats, Math.random));
    },
  };
};
