import { PALETTE } from '@tidewake/client-core/stage';
import { pointAround, regularPolygon, type LowPolyModel } from '@tidewake/client-core/terrain';
import type { Point } from '@tidewake/sim';
import { FLAME } from '../colours.ts';

/** A ridge tent with its door toward +Z. */
export function tent(model: LowPolyModel, stripe: string): LowPolyModel {
  const [halfWidth, halfDepth, height, stripes] = [1.6, 1.45, 2.2, 7];
  for (const side of [-1, 1]) {
    const eave = side * halfWidth;
    for (let band = 0; band < stripes; band++) {
      const [back, front] = [band, band + 1].map((at) => (at / stripes - 0.5) * 2 * halfDepth) as [
        number,
        number,
      ];
      const colour = band % 2 ? stripe : PALETTE.sailcloth;
      model.sheet(
        colour,
        [0, height, back],
        [0, height, front],
        [eave * 0.92, 0.55, front],
        [eave * 0.92, 0.55, back],
      );
      model.sheet(
        colour,
        [eave * 0.92, 0.55, back],
        [eave * 0.92, 0.55, front],
        [eave, -0.1, front],
        [eave, -0.1, back],
      );
    }
    for (const z of [-halfDepth, halfDepth]) {
      const flap = z > 0 ? side * 0.72 : 0;
      model.sheet(
        PALETTE.sailcloth,
        [0, height, z],
        [eave * 0.92, 0.55, z],
        [eave, -0.1, z],
        [flap, -0.1, z],
      );
      model.beam(PALETTE.rope, [eave * 0.92, 0.56, z], [eave * 1.25, 0.05, z * 1.12], 0.025);
      model.beam(PALETTE.bark, [eave * 1.22, -0.1, z * 1.12], [eave * 1.3, 0.22, z * 1.14], 0.05);
    }
    model.beam(stripe, [0, height - 0.1, halfDepth], [side * 0.74, 0, halfDepth], 0.04, 0.12);
    model.beam(PALETTE.bark, [0, height - 0.2, side * halfDepth], [0, height + 0.35, side * halfDepth], 0.07);
  }
  model.sheet(
    PALETTE.ink,
    [0, height - 0.1, halfDepth - 0.12],
    [-1, -0.1, halfDepth - 0.12],
    [1, -0.1, halfDepth - 0.12],
  );
  model.box(stripe, [0, 0, halfDepth + 0.35], [1.2, 0.04, 0.6]);
  return model.beam(PALETTE.bark, [0, height, -halfDepth - 0.2], [0, height, halfDepth + 0.2], 0.07);
}

/** The hearth. `fire.ts` draws the flames. */
export function fire(model: LowPolyModel): LowPolyModel {
  model.loft(PALETTE.tar, regularPolygon([0, -0.1, 0], 0.62, 9), regularPolygon([0, 0.05, 0], 0.6, 9));
  for (const [x, , z] of regularPolygon([0, 0, 0], 0.66, 9))
    model.lump(model.vary(PALETTE.stone), [x, 0.1, z], [0.21, 0.19, 0.21]);
  for (const foot of regularPolygon([0, 0.05, 0], 0.46, 5))
    model.beam(model.vary(PALETTE.bark), foot, [0, 0.42, 0], 0.09, 0.06);
  return model;
}

export function bench(model: LowPolyModel): LowPolyModel {
  const sawn = ({ x }: { x: number }) => (Math.abs(x) > 0.9 ? PALETTE.rope : model.vary(PALETTE.bark, 0.1));
  model.beam(sawn, [-0.95, 0.22, 0], [0.95, 0.22, 0], 0.29, 0.27, 7);
  return model.box(PALETTE.timber, [0, 0.4, 0], [1.7, 0.1, 0.34]);
}

export function crate(model: LowPolyModel, [x, y, z]: Point, size: number): void {
  const half = size * 0.42;
  model.box(PALETTE.timber, [x, y, z], [size * 0.9, size * 0.92, size * 0.9]);
  model.box(model.vary(PALETTE.rope), [x, y + size * 0.88, z], [size, size * 0.12, size]);
  model.box(PALETTE.teal, [x, y + size, z], [size * 0.3, 0.01, size * 0.3]);
  for (const side of [-half, half]) {
    for (const end of [-half, half])
      model.box(PALETTE.bark, [x + side, y, z + end], [size * 0.16, size * 0.88, size * 0.16]);
    model.beam(
      PALETTE.bark,
      [x - side, y + size * 0.1, z + side],
      [x + side, y + size * 0.8, z + side],
      size * 0.1,
    );
  }
}

export function barrel(model: LowPolyModel, [x, y, z]: Point): void {
  const hoop = (height: number, radius: number) => regularPolygon([x, y + height, z], radius, 8);
  const staves = ({ y: up }: { y: number }) => (up > 0.9 ? PALETTE.rope : model.vary(PALETTE.timber, 0.08));
  model.loft(staves, hoop(0, 0.33), hoop(0.3, 0.41), hoop(0.65, 0.41), hoop(0.95, 0.33));
  for (const height of [0.2, 0.66])
    model.loft(PALETTE.wetStone, hoop(height, 0.425), hoop(height + 0.09, 0.425));
}

export function stores(model: LowPolyModel): LowPolyModel {
  crate(model, [-0.45, 0, -0.3], 0.95);
  crate(model, [-0.4, 0.95, -0.35], 0.58);
  barrel(model, [0.52, 0, -0.3]);
  crate(model, [0.45, 0, 0.48], 0.58);
  model.lump(PALETTE.rope, [-0.4, 0.24, 0.5], [0.4, 0.34, 0.32]);
  return model.beam(PALETTE.rope, [-0.4, 0.5, 0.5], [-0.42, 0.72, 0.52], 0.06, 0.14);
}

/** Fish hung up to dry. */
export function rack(model: LowPolyModel): LowPolyModel {
  for (const x of [-1.2, 1.2]) {
    for (const z of [-0.25, 0.25]) model.beam(PALETTE.bark, [x, -0.1, z], [x, 1.8, -z * 0.4], 0.07);
  }
  model.beam(PALETTE.timber, [-1.4, 1.6, 0], [1.4, 1.6, 0], 0.07);
  for (const x of [-0.8, -0.4, 0, 0.4, 0.8]) {
    const middle = model.between(0.85, 1.05);
    const scales = x === 0.4 ? FLAME : PALETTE.puddle;
    model.beam(PALETTE.rope, [x, 1.6, 0], [x, middle + 0.4, 0], 0.02);
    model.lump(scales, [x, middle, 0], [0.14, 0.38, 0.07]);
    model.sheet(scales, [x, middle + 0.22, 0], [x - 0.14, middle + 0.48, 0], [x + 0.14, middle + 0.48, 0]);
  }
  return model;
}

export function banner(model: LowPolyModel): LowPolyModel {
  model.beam(PALETTE.bark, [0, -0.2, 0], [0, 3.6, 0], 0.11, 0.07, 5);
  model.lump(PALETTE.brass, [0, 3.66, 0], [0.13, 0.13, 0.13]);
  for (const yaw of [0, 2, 4])
    model.lump(PALETTE.stone, pointAround([0, 0.08, 0], 0.17, yaw), [0.2, 0.2, 0.2]);
  for (let fold = 0; fold < 4; fold++) {
    const edgeAt = (at: number, side: number): Point => [
      at * 0.42,
      2.95 + side * (0.55 - at * 0.12),
      (at % 2) * 0.1,
    ];
    const colour = fold === 1 ? PALETTE.sailcloth : PALETTE.coral;
    model.sheet(colour, edgeAt(fold, -1), edgeAt(fold + 1, -1), edgeAt(fold + 1, 1), edgeAt(fold, 1));
  }
  model.swayAt = ({ x, y }) => (y > 2 ? x - 0.15 : 0);
  return model;
}
