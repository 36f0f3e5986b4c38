import { Batch, bakeSolid, glowOf, solidMaterial } from '@tidewake/client-core/effects';
import { ball, box, column } from '@tidewake/client-core/shapes';
import type { Terrain } from '@tidewake/client-core/terrain';
import { MathUtils, Matrix4, type Object3D } from 'three';
import type { Lever } from '../shared.ts';

const PIVOT_HEIGHT = 0.3;
const HANDLE_LENGTH = 1.05;
/** To each side of upright. */
const THROW_RADIANS = 0.7;

/** The plain look of one map's levers: a base, a rod, and a knob in the lever's colour. */
export function drawLevers(scene: Object3D, terrain: Terrain, all: readonly Lever[]) {
  const batchOf = (...pieces: Parameters<typeof bakeSolid>[0]) =>
    new Batch(scene, bakeSolid(pieces), solidMaterial, all.length);
  const bases = batchOf(
    box('#59606b', 1, 0.14, 0.65).at(0, 0.07, 0),
    box('#8a929e', 0.5, 0.3, 0.32).at(0, 0.27, 0),
  );
  const rods = batchOf(column('#d5d9df', [0, 0.06], [HANDLE_LENGTH, 0.06]));
  const knobs = batchOf(ball('#ffffff', 0.18).at(0, HANDLE_LENGTH, 0));
  const batches = [bases, rods, knobs];
  const glows = new Map(all.map((lever) => [lever, glowOf(lever.colour, 0.9)]));
  const [stand, turn, handle] = [new Matrix4(), new Matrix4(), new Matrix4()];

  return {
    /** @param pulledFrac from 0 at rest to 1 when it is pulled all the way */
    add(lever: Lever, pulledFrac: number): void {
      terrain.matrixOfMarker(lever, stand).multiply(turn.makeRotationY(MathUtils.degToRad(lever.yawDegrees)));
      handle
        .makeRotationZ(THROW_RADIANS * (1 - 2 * pulledFrac))
        .setPosition(0, PIVOT_HEIGHT, 0)
        .premultiply(stand);
      bases.add(stand);
      rods.add(handle);
      knobs.add(handle, glows.get(lever));
    },
    flush: () => batches.forEach((batch) => batch.flush()),
    dispose: () => batches.forEach((batch) => batch.dispose()),
  };
}
