import { defineServer } from '@tidewake/server-core';
import tideServer from '../tide/server.ts';
import { flats } from './shared.ts';
import { planEbb, strandOf, type Ebb } from './shared/drifts.ts';

const TICKS_PER_LOOK = 6;

export default defineServer(flats, {
  setup(realm, { config, use }) {
    const strand = strandOf(realm.island);
    const { now } = use(tideServer);
    const ebb = realm.createEvent<[Ebb]>();
    const flood = realm.createEvent();
    let covered = true;

    return {
      api: {
        /** The water starts to fall, or the room has just opened. */
        onEbb: ebb.on,
        /** It is high water. */
        onFlood: flood.on,
      },
      tick() {
        if (realm.tick % TICKS_PER_LOOK !== 1 || covered === (now().phase === 'high')) return;
        covered = !covered;
        if (covered) flood.emit();
        else ebb.emit(planEbb(strand, config, Math.random));
      },
    };
  },
});
