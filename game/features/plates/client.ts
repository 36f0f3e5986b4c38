import { defineClient } from '@tidewake/client-core';
import { Batch, bakeSolid, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { prism } from '@tidewake/client-core/shapes';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import type { Vec3 } from '@tidewake/schema';
import { MathUtils, Matrix4 } from 'three';
import { plates, platesOn, presses, type Plate } from './shared.ts';

const DOWN = defineSound('plates.down', [
  { wave: 'noise', hz: 900, gain: 0.3, seconds: 0.06 },
  { wave: 'triangle', hz: 180, endHz: 90, gain: 0.35, seconds: 0.3 },
]);
const UP = defineSound('plates.up', [{ wave: 'triangle', hz: 110, endHz: 200, gain: 0.25, seconds: 0.15 }]);
/** It sinks to just under the shadow of the hero on it. At the same height, the two would flicker. */
const TOP = { height: 0.14, sinksBy: 0.09, seconds: 0.1 };

export default defineClient(plates, {
  setup: ({ connection, stage }) => ({
    enterMap(terrain) {
      const { island: map } = terrain;
      const shown = platesOn(map)
        .filter(({ visible }) => visible)
        .map((plate) => ({ plate, isDown: false, sunkFrac: 0, glow: glowOf(plate.colour) }));
      if (shown.length === 0) return undefined;
      const rim = bakeSolid([prism(16, '#59606b', [-0.1, 1], [0.04, 1])]);
      const top = bakeSolid([prism(16, '#22252b', [0, 0.84], [TOP.height, 0.8])]);
      const rims = new Batch(stage.scene, rim, solidMaterial, shown.length);
      const tops = new Batch(stage.scene, top, solidMaterial, shown.length);
      const [matrix, part] = [new Matrix4(), new Matrix4()];

      function isPressed(plate: Plate, at: Vec3, isDown: boolean): boolean {
        for (const { life, position, grounded } of connection.heroes.values())
          if (life === 'alive' && presses(plate, at, isDown, position, grounded)) return true;
        return false;
      }

      return {
        update({ dtSeconds }) {
          for (const each of shown) {
            const { plate, glow } = each;
            const at = map.placeOf(plate);
            const isDown = isPressed(plate, at, each.isDown);
            if (isDown !== each.isDown) playSound(isDown ? DOWN : UP, { at });
            each.isDown = isDown;
            each.sunkFrac = MathUtils.clamp(
              each.sunkFrac + (isDown ? dtSeconds : -dtSeconds) / TOP.seconds,
              0,
              1,
            );

            rims.add(
              terrain.matrixOfMarker(plate, matrix).multiply(part.makeScale(plate.radius, 1, plate.radius)),
            );
            matrix.multiply(part.makeTranslation(0, -TOP.sinksBy * each.sunkFrac, 0));
            tops.add(matrix, glow.setW(MathUtils.lerp(0.5, 1, each.sunkFrac)));
          }
          rims.flush();
          tops.flush();
        },
        dispose() {
          rims.dispose();
          tops.dispose();
        },
      };
    },
  }),
});
