import { PALETTE } from '@tidewake/client-core/stage';
import { pointAround, type LowPolyModel, type FacetPaint } from '@tidewake/client-core/terrain';
import type { Point } from '@tidewake/sim';
import { FLAME, LEAF, YOUNG_LEAF } from '../colours.ts';

const TURN = 2 * Math.PI;

/** A leaf that arches out from `root`, folded along its rib and notched along its edges. */
function frond(
  model: LowPolyModel,
  colour: string,
  root: Point,
  yaw: number,
  length: number,
  lift: number,
): void {
  const widths = length > 1 ? [0.04, 0.17, 0.2, 0.14, 0] : [0.04, 0.2, 0];
  const paint = model.vary(colour);
  const ribAt = (joint: number, drop = 0): Point => {
    const t = joint / (widths.length - 1);
    return pointAround(
      [root[0], root[1] + length * (lift * t - 0.75 * t * t - drop), root[2]],
      length * t,
      yaw,
    );
  };
  for (let joint = 1; joint < widths.length; joint++) {
    for (const side of [yaw - TURN / 4, yaw + TURN / 4]) {
      const edgeAt = (at: number, width: number) => pointAround(ribAt(at, width * 0.4), width * length, side);
      const [inner, outer] = [edgeAt(joint - 1, widths[joint - 1]! * 0.6), edgeAt(joint, widths[joint]!)];
      model.sheet(paint, ribAt(joint - 1), ribAt(joint), outer, inner);
    }
  }
}

export function palm(model: LowPolyModel): LowPolyModel {
  const [height, lean] = [model.between(3.7, 4.5), model.between(0.5, 1.1)];
  const trunkAt = (t: number): Point => [lean * t ** 2.5, height * t - 0.2, 0];
  for (let joint = 0; joint < 7; joint++) {
    const radius = 0.24 - joint * 0.014;
    const paint = joint % 2 ? PALETTE.timber : model.vary(PALETTE.earth[0]);
    model.beam(
      paint,
      trunkAt(joint / 7),
      trunkAt((joint + 1) / 7),
      radius * (joint ? 0.85 : 1.3),
      radius * 1.1,
      5,
    );
  }
  const crown = trunkAt(1);
  for (let leaf = 0; leaf < 7; leaf++) {
    frond(model, LEAF, crown, ((leaf + model.between(0, 0.4)) / 7) * TURN, model.between(1.9, 2.4), 0.5);
  }
  for (let leaf = 0; leaf < 4; leaf++) frond(model, YOUNG_LEAF, crown, leaf * 1.57 + 0.4, 1.45, 1.05);
  for (const yaw of [0, 2, 4]) {
    model.lump(PALETTE.bark, pointAround([crown[0], crown[1] - 0.22, 0], 0.25, yaw), [0.17, 0.19, 0.17]);
  }
  model.swayAt = ({ x, y, z }) => (y < 2.4 ? 0 : Math.hypot(x - lean, z) / 2);
  return model;
}

function foliage(model: LowPolyModel, sunny: string, shady: string): FacetPaint {
  return (normal) => model.vary(normal.y > model.between(0.35, 0.75) ? sunny : shady, 0.05);
}

export function tree(model: LowPolyModel): LowPolyModel {
  model.beam(PALETTE.bark, [0, -0.3, 0], [0, 0.45, 0], 0.56, 0.3, 6);
  model.beam(PALETTE.bark, [0, 0.4, 0], [0.08, 3.2, 0], 0.31, 0.2, 6);
  const leaves = foliage(model, YOUNG_LEAF, LEAF);
  for (let bough = 0; bough < 4; bough++) {
    const size = model.between(0.85, 1.15);
    const end = pointAround([0, model.between(3, 3.5), 0], 1.15, bough * 1.57 + model.between(0, 0.6));
    model.beam(PALETTE.bark, [0, 1.9, 0], end, 0.16, 0.08);
    model.lump(leaves, end, [size, size * 0.72, size], true);
  }
  model.lump(leaves, [0, 4.1, 0], [1.3, 1, 1.3], true);
  model.swayAt = ({ y }) => (y < 2 ? 0 : 0.3);
  return model;
}

export function bush(model: LowPolyModel): LowPolyModel {
  const leaves = foliage(model, LEAF, PALETTE.grass[0]);
  const fruit = model.random() < 0.5 ? PALETTE.blossom : PALETTE.foam;
  for (let clump = 0; clump < 3; clump++) {
    const size = model.between(0.38, 0.55);
    const [x, y, z] = pointAround([0, 0.2, 0], 0.36, clump * 2.1);
    model.lump(leaves, [x, y, z], [size, size * 0.85, size]);
    const bloom = pointAround([x, y + size * 0.62, z], 0.16, model.between(0, TURN));
    model.beam(fruit, bloom, [bloom[0], bloom[1] + 0.12, bloom[2]], 0.04, 0.09);
  }
  model.swayAt = () => 0.1;
  return model;
}

export function fern(model: LowPolyModel): LowPolyModel {
  for (let leaf = 0; leaf < 6; leaf++) {
    const colour = leaf % 2 ? LEAF : PALETTE.grass[0];
    frond(model, colour, [0, 0, 0], leaf * 1.05, model.between(0.55, 0.8), 1.15);
  }
  model.swayAt = ({ x, z }) => Math.hypot(x, z) * 0.5;
  return model;
}

export function tuft(model: LowPolyModel, colours: readonly string[], height: number): LowPolyModel {
  for (let blade = 0; blade < 5; blade++) {
    const yaw = blade * 1.26 + model.random();
    const foot = pointAround([0, -0.03, 0], 0.08, yaw);
    const tip = pointAround([0, height * model.between(0.65, 1), 0], model.between(0.14, 0.32), yaw);
    model.sheet(
      colours[blade % colours.length]!,
      pointAround(foot, 0.06, yaw + 1.57),
      pointAround(foot, 0.06, yaw - 1.57),
      tip,
    );
  }
  model.swayAt = ({ y }) => 0.01 + Math.max(0, y);
  return model;
}

export function flowers(model: LowPolyModel, petals: string): LowPolyModel {
  for (let stem = 0; stem < 3; stem++) {
    const [x, y, z] = pointAround([0, model.between(0.16, 0.3), 0], model.between(0.15, 0.4), stem * 2.1);
    model.sheet(PALETTE.grass[0], [x - 0.03, -0.03, z], [x + 0.03, -0.03, z], [x, y, z]);
    model.beam(petals, [x, y - 0.04, z], [x, y + 0.02, z], 0, 0.1, 5);
    model.face(
      FLAME,
      [x - 0.03, y + 0.03, z + 0.03],
      [x + 0.03, y + 0.03, z + 0.03],
      [x, y + 0.03, z - 0.04],
    );
  }
  model.swayAt = ({ y }) => 0.01 + Math.max(0, y);
  return model;
}
