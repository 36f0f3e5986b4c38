import { defineServer } from '@tidewake/server-core';
import { plates, platesOn, presses, type Plate } from './shared.ts';

export default defineServer(plates, {
  setup(realm) {
    const all = realm.liveMaps.flatMap((map) => platesOn(map));
    if (all.length === 0) return undefined;
    /** For each plate that is down, what ends its hold on the switch. */
    const releases = new Map<Plate, () => void>();

    function isPressed(plate: Plate): boolean {
      const isDown = releases.has(plate);
      for (const { motion, tick } of realm.players.values()) {
        if (motion.map !== plate.map || !motion.alive) continue;
        const at = realm.maps[plate.map]!.placeOf(plate, tick);
        if (presses(plate, at, isDown, motion, motion.grounded)) return true;
      }
      return false;
    }

    return {
      tick() {
        for (const plate of all) {
          const release = releases.get(plate);
          if (isPressed(plate)) releases.set(plate, release ?? realm.switches.hold(plate.switch));
          else if (releases.delete(plate)) release?.();
        }
      },
    };
  },
});
