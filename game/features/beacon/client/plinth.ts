import { PALETTE } from '@tidewake/client-core/stage';
import { pointAround, regularPolygon, type LowPolyModel } from '@tidewake/client-core/terrain';

/** What the beacon stands on. Its top is 0.3 u up. */
export function plinth(model: LowPolyModel): LowPolyModel {
  model.loft(
    PALETTE.wetStone,
    regularPolygon([0, -1.5, 0], 1.58, 10),
    regularPolygon([0, 0.14, 0], 1.55, 10),
  );
  for (let block = 0; block < 10; block++) {
    const [from, to] = [(block + 0.54) * 0.628, (block + 1.46) * 0.628];
    const outline = (y: number) => [
      pointAround([0, y, 0], 0.85, from),
      pointAround([0, y, 0], 1.45, from),
      pointAround([0, y, 0], 1.45, to),
      pointAround([0, y, 0], 0.85, to),
    ];
    model.loft(model.vary(PALETTE.stone, 0.2), outline(0.14), outline(0.3));
  }
  return model.loft(
    PALETTE.driftwood,
    regularPolygon([0, 0.14, 0], 0.8, 10),
    regularPolygon([0, 0.3, 0], 0.8, 10),
  );
}
