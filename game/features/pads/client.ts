import { defineClient } from '@tidewake/client-core';
import { Batch, bakeSolid, burst, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { hoop, prism, slab } from '@tidewake/client-core/shapes';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import type { Terrain } from '@tidewake/client-core/terrain';
import type { Vec3 } from '@tidewake/schema';
import { yawToward } from '@tidewake/sim';
import { Matrix4, Vector3, type Object3D } from 'three';
import { pads, thrownEvent } from './shared.ts';
import type { Pad } from './shared/pad.ts';

const THROW = defineSound('pads.throw', [
  { wave: 'sine', hz: 160, endHz: 720, gain: 0.3, seconds: 0.35 },
  { wave: 'noise', hz: 500, endHz: 2400, gain: 0.2, seconds: 0.3 },
]);
const PUFF = { colours: ['#ffffff'], count: 12, size: 0.1, speed: 2, rise: 3, gravity: 4, seconds: 0.45 };

/** The plain look of one map's pads: a disc in the pad's colour, with arrows the way that it throws, or rings for straight up. */
function drawPads(scene: Object3D, terrain: Terrain, shown: readonly Pad[]) {
  const batchOf = (...pieces: Parameters<typeof bakeSolid>[0]) =>
    new Batch(scene, bakeSolid(pieces), solidMaterial, shown.length);
  const arrow = slab(
    '#ffffff',
    0.04,
    [0.25, 0],
    [-0.1, 0.42],
    [-0.3, 0.42],
    [0.05, 0],
    [-0.3, -0.42],
    [-0.1, -0.42],
  );
  const rims = batchOf(prism(16, '#59606b', [-0.1, 1], [0.05, 1]));
  const tops = batchOf(prism(16, '#ffffff', [0, 0.86], [0.08, 0.84]));
  const arrows = batchOf(
    ...[-0.2, 0.25].map((x) =>
      arrow
        .turn(Math.PI / 2)
        .at(x, 0.1, 0)
        .plain(),
    ),
  );
  const rings = batchOf(
    ...[0.25, 0.55].map((radius) => hoop('#ffffff', radius, 0.05, 16).at(0, 0.08, 0).plain()),
  );
  const white = glowOf('#ffffff');
  const batches = [rims, tops, arrows, rings];
  const glows = new Map(shown.map((pad) => [pad, glowOf(pad.colour, 0.9)]));
  const [matrix, at, size] = [new Matrix4(), new Vector3(), new Vector3()];

  return {
    update(): void {
      for (const [pad, glow] of glows) {
        at.setFromMatrixPosition(terrain.matrixOfMarker(pad, matrix));
        if (pad.to) matrix.makeRotationY(yawToward(at, pad.to)).setPosition(at);
        rims.add(matrix.scale(size.set(pad.radius, 1, pad.radius)));
        tops.add(matrix, glow);
        (pad.to ? arrows : rings).add(matrix, white);
      }
      for (const batch of batches) batch.flush();
    },
    dispose: () => batches.forEach((batch) => batch.dispose()),
  };
}

function showThrow(at: Vec3): void {
  playSound(THROW, { at });
  burst(PUFF, at);
}

export default defineClient(pads, {
  setup({ connection, stage }) {
    const ownThrows = () => pads.motionOf(connection.motion).padThrows;
    connection.on(thrownEvent, showThrow);

    return {
      enterMap(terrain) {
        const all = pads.layoutOf(terrain.island);
        if (!all) return undefined;
        const drawing = drawPads(
          stage.scene,
          terrain,
          all.filter(({ visible }) => visible),
        );
        let throws = ownThrows();
        return {
          update() {
            if (throws !== ownThrows()) showThrow(connection.hero.position);
            throws = ownThrows();
            drawing.update();
          },
          dispose: drawing.dispose,
        };
      },
    };
  },
});
