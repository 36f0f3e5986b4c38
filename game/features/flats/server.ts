import { defineServer } from '@tidewake/server-core';
import tideServer from '../tide/server.ts';
import { flats } from './shared.ts';
import { planEbb, strandOf, type Ebb } from './shared/drifts.ts';

const TICKS_PER_LOOK = 6;

export default defineServer(flats, {
  setup(realm, { config, use }) {
    // The survey is slow, and is made once in a process. So the first room makes it, before any other is in play.
    const surveyed = strandOf(realm.island);
    // A room without the first map still has ebbs, as the beat to restock by, but they leave nothing.
    const strand = realm.liveMaps.includes(realm.island) ? surveyed : [];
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
