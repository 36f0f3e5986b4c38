import { PALETTE } from '@tidewake/client-core/stage';
import { pointAround, type LowPolyModel } from '@tidewake/client-core/terrain';
import type { Point } from '@tidewake/sim';

export function starfish(model: LowPolyModel, colour: string): LowPolyModel {
  for (let arm = 0; arm < 5; arm++) {
    const yaw = (arm * 2 * Math.PI) / 5;
    const tip = pointAround([0, 0.03, 0], model.between(0.2, 0.26), yaw);
    model.face(
      colour,
      [0, 0.09, 0],
      pointAround([0, 0.02, 0], 0.09, yaw - 0.63),
      tip,
      pointAround([0, 0.02, 0], 0.09, yaw + 0.63),
    );
  }
  return model;
}

export function scallop(model: LowPolyModel): LowPolyModel {
  for (let rib = 0; rib < 5; rib++) {
    const edgeAt = (at: number) => pointAround([0, 0.04, 0], 0.23, at * 0.36);
    model.face(rib % 2 ? PALETTE.blossom : PALETTE.foam, [0, 0.09, 0], edgeAt(rib), edgeAt(rib + 1));
  }
  return model;
}

/** Ribbons of weed, all laid one way by the ebb. */
export function wrack(model: LowPolyModel): LowPolyModel {
  for (let ribbon = 0; ribbon < 4; ribbon++) {
    const paint = model.vary(PALETTE.kelp, 0.35);
    const yaw = ribbon * 0.4;
    const length = model.between(0.6, 1.1);
    const edgeAt = (joint: number, side: number) => {
      const width = [0.02, 0.07, 0.08, 0][joint]!;
      const wave = joint % 2 ? 0.07 : -0.04;
      return pointAround(
        pointAround([0, 0.04 + ribbon * 0.01, 0], (length * joint) / 3, yaw),
        wave + side * width,
        yaw + 1.57,
      );
    };
    for (const joint of [0, 1, 2]) {
      model.face(paint, edgeAt(joint, -1), edgeAt(joint + 1, -1), edgeAt(joint + 1, 1), edgeAt(joint, 1));
    }
  }
  return model;
}

export function coral(model: LowPolyModel, colour: string): LowPolyModel {
  for (let branch = 0; branch < 4; branch++) {
    const elbow = pointAround([0, 0.12, 0], model.between(0.1, 0.24), branch * 1.6);
    const paint = model.vary(colour, 0.25);
    model.beam(paint, [0, -0.05, 0], elbow, 0.06, 0.06, 3);
    model.beam(paint, elbow, [elbow[0] * 1.2, model.between(0.26, 0.42), elbow[2] * 1.2], 0.055, 0.07, 3);
  }
  return model;
}

export function driftwood(model: LowPolyModel): LowPolyModel {
  model.beam(PALETTE.driftwood, [-0.8, 0.06, 0], [0.1, 0.1, 0.1], 0.14, 0.12, 5);
  model.beam(PALETTE.driftwood, [0.05, 0.1, 0.1], [0.9, 0.08, -0.1], 0.12, 0.06, 5);
  return model.beam(PALETTE.driftwood, [0, 0.1, 0.1], [0.5, 0.25, 0.5], 0.08, 0.04);
}

/** What is left of a jetty. The tallest post shows at high water. */
export function posts(model: LowPolyModel): LowPolyModel {
  [2.1, 1.45, 0.95].forEach((height, index) => {
    const [x, , z] = pointAround([0, 0, 0], 0.24, index * 2.1);
    model.beam(PALETTE.kelp, [x, -0.2, z], [x, model.between(0.3, 0.55), z], 0.23, 0.21, 6);
    const top: Point = [x * 1.15, height, z * 1.15];
    model.beam((normal) => (normal.y > 0.9 ? PALETTE.driftwood : PALETTE.bark), [x, 0, z], top, 0.2, 0.18, 6);
  });
  return model.beam(PALETTE.rope, [0, 0.66, 0], [0, 0.8, 0], 0.47, 0.47, 8);
}
