import { PALETTE } from '@tidewake/client-core/stage';
import type { LowPolyModel } from '@tidewake/client-core/terrain';
import { DECK_THICKNESS, JETTY_WIDTH, jettyParts, stairsLength, type Jetty } from '../../shared/jetty.ts';

const PLANK_WIDTH = 0.5;

export function modelJetty(model: LowPolyModel, jetty: Jetty): LowPolyModel {
  const { length, drop } = jetty;
  const { posts, steps } = jettyParts(jetty);
  const plankColour = () => model.vary(model.random() < 0.25 ? PALETTE.driftwood : PALETTE.timber, 0.14);
  for (let along = PLANK_WIDTH / 2; along < length; along += PLANK_WIDTH) {
    model.box(
      plankColour(),
      [model.between(-0.04, 0.04), -DECK_THICKNESS, along],
      [JETTY_WIDTH + 0.1, DECK_THICKNESS, PLANK_WIDTH - 0.04],
    );
  }
  for (const { foot, size } of steps) model.box(plankColour(), foot, size);
  for (const {
    foot: [x, y, z],
    size,
  } of posts) {
    model.beam(model.vary(PALETTE.bark), [x, y, z], [x, y + size[1], z], 0.2, 0.17, 6);
    model.beam(PALETTE.rope, [x, 0.3, z], [x, 0.45, z], 0.21, 0.21, 6);
    model.beam(PALETTE.kelp, [x, y, z], [x, model.between(-1.9, -1.4), z], 0.24, 0.2, 6);
  }
  for (const x of [-1, 1].map((side) => side * (JETTY_WIDTH / 2 - 0.25))) {
    model.beam(PALETTE.bark, [x, -0.3, length], [x, -drop - 0.3, length + stairsLength(drop)], 0.14);
  }
  return model;
}
