import { Model } from '@tidewake/client-core/terrain';
import { createRandom } from '@tidewake/sim';
import { Box3 } from 'three';
import { describe, expect, it } from 'vitest';
import { MODELLERS } from '../client/pieces.ts';
import { FOOTPRINTS, type PieceKind } from '../shared/pieces.ts';

const HERO_HEIGHT = 1.75;

describe.each(Object.keys(FOOTPRINTS) as PieceKind[])('the model of a %s', (kind) => {
  it.each([0, 1, 2, 3])('is about as wide as what it blocks, in variant %i', (variant) => {
    const { halfX, halfZ, radius } = FOOTPRINTS[kind];
    const corners = MODELLERS[kind](new Model(createRandom(variant)), variant).facets.flatMap(
      (facet) => facet.corners,
    );
    expect(corners.every((corner) => Number.isFinite(corner.length()))).toBe(true);

    const { min, max } = new Box3().setFromPoints(corners.filter((corner) => corner.y < HERO_HEIGHT));
    // Guy ropes and rubble may stick out a little. Nothing should leave an unseen wall.
    for (const overhang of [max.x - halfX, -min.x - halfX, max.z - halfZ, -min.z - halfZ]) {
      expect(overhang - radius).toBeGreaterThan(-0.35);
      expect(overhang - radius).toBeLessThan(0.65);
    }
  });
});
