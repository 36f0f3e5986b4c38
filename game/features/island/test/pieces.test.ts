import { LowPolyModel } from '@tidewake/client-core/terrain';
import { createRandom } from '@tidewake/sim';
import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { MODELLERS } from '../client/pieces.ts';
import { wreckSolid } from '../server/wreck.ts';
import { FOOTPRINTS, type PieceKind } from '../shared/pieces.ts';

const HERO_HEIGHT = 1.75;

const boundsOfLow = (points: Vector3[]) =>
  new Box3().setFromPoints(points.filter(({ y }) => y < HERO_HEIGHT));

function blockedBy(kind: PieceKind): Box3 {
  const { halfX, halfZ, radius } = FOOTPRINTS[kind];
  if (kind !== 'wreck')
    return new Box3(new Vector3(-halfX, 0, -halfZ), new Vector3(halfX, 0, halfZ)).expandByScalar(radius);
  return new Box3().setFromArray(wreckSolid());
}

describe.each(Object.keys(FOOTPRINTS) as PieceKind[])('the model of a %s', (kind) => {
  it.each([0, 1, 2, 3])('is about as wide as what it blocks, in variant %i', (variant) => {
    const corners = MODELLERS[kind](new LowPolyModel(createRandom(variant)), variant).facets.flatMap(
      (facet) => facet.corners,
    );
    expect(corners.every((corner) => Number.isFinite(corner.length()))).toBe(true);

    const { min, max } = boundsOfLow(corners);
    const solid = blockedBy(kind);
    // Guy ropes and rubble may stick out a little. Nothing should leave an unseen wall.
    for (const overhang of [
      max.x - solid.max.x,
      solid.min.x - min.x,
      max.z - solid.max.z,
      solid.min.z - min.z,
    ]) {
      expect(overhang).toBeGreaterThan(-0.35);
      expect(overhang).toBeLessThan(0.65);
    }
  });
});
