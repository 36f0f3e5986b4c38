import { PALETTE } from '@tidewake/client-core/stage';
import type { LowPolyModel, FacetPaint } from '@tidewake/client-core/terrain';
import type { Point } from '@tidewake/sim';

/** Each is a middle and three radii. Together they cover what is solid, and stand tall enough to be seen from the beach. */
const BOULDERS: [Point, Point][] = [
  [
    [-2.7, 1.2, 0.5],
    [1.4, 2.6, 1.9],
  ],
  [
    [2.7, 1.1, 0.5],
    [1.4, 2.5, 1.9],
  ],
  [
    [-2.3, 1.3, -1.8],
    [1.7, 2.8, 1.7],
  ],
  [
    [2.3, 1.2, -1.8],
    [1.7, 2.7, 1.7],
  ],
  [
    [0, 1.6, -2.5],
    [2.2, 3.2, 1.4],
  ],
  [
    [0, 4.1, -0.2],
    [3.1, 1.3, 2.3],
  ],
  [
    [-0.7, 5.6, -1.4],
    [1.8, 2.2, 1.5],
  ],
  [
    [-0.4, 7.6, -1.6],
    [0.9, 1.5, 0.8],
  ],
];

export function modelMouth(model: LowPolyModel): LowPolyModel {
  const rock: FacetPaint = (normal, middle) => {
    if (middle.y < 1) return model.vary(PALETTE.kelp, 0.2);
    return model.vary(middle.y > 4 && normal.y > 0.6 ? PALETTE.stone : PALETTE.wetStone, 0.12);
  };
  for (const [middle, radii] of BOULDERS) model.lump(rock, middle, radii, true);
  model.box(PALETTE.ink, [0, 0, -0.6], [3.4, 3.5, 1]);
  for (const x of [-1.55, 1.55]) {
    model.beam(PALETTE.bark, [x, 0, 2.1], [x, 2.9, 2.1], 0.1);
    model.box(PALETTE.brass, [x, 2.35, 2.3], [0.3, 0.42, 0.3]);
    model.box(PALETTE.tar, [x, 2.77, 2.3], [0.4, 0.08, 0.4]);
  }
  return model;
}
