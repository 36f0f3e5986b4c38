import { PALETTE } from '@tidewake/client-core/stage';
import { around, ring, type Model } from '@tidewake/client-core/terrain';

/** What the beacon stands on. Its top is 0.3 u up. */
export function plinth(model: Model): Model {
  model.loft(PALETTE.wetStone, ring([0, -1.5, 0], 1.58, 10), ring([0, 0.14, 0], 1.55, 10));
  for (let block = 0; block < 10; block++) {
    const [from, to] = [(block + 0.54) * 0.628, (block + 1.46) * 0.628];
    const outline = (y: number) => [
      around([0, y, 0], 0.85, from),
      around([0, y, 0], 1.45, from),
      around([0, y, 0], 1.45, to),
      around([0, y, 0], 0.85, to),
    ];
    model.loft(model.vary(PALETTE.stone, 0.2), outline(0.14), outline(0.3));
  }
  return model.loft(PALETTE.driftwood, ring([0, 0.14, 0], 0.8, 10), ring([0, 0.3, 0], 0.8, 10));
}
