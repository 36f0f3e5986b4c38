import { PALETTE } from '@tidewake/client-core/stage';
import {
  pointAround,
  regularPolygon,
  type LowPolyModel,
  type FacetPaint,
} from '@tidewake/client-core/terrain';
import type { Point } from '@tidewake/sim';
import { YOUNG_LEAF } from '../colours.ts';

/** Each level of a profile is a height and a radius. It starts underground, to meet a slope. */
function boulder(
  model: LowPolyModel,
  paint: FacetPaint,
  [x, , z]: Point,
  profile: [number, number][],
  sides = 7,
): LowPolyModel {
  const tilt = model.between(-0.16, 0.16);
  const bulges = Array.from({ length: sides }, () => model.between(0.9, 1.06));
  const rings = profile.map(([height, radius]) =>
    regularPolygon([0, 0, 0], radius, sides).map(([u, , v], side): Point => {
      const bulge = bulges[side]! * model.between(0.93, 1.04);
      return [x + u * bulge, height * (model.between(0.93, 1.03) + tilt * u), z + v * bulge];
    }),
  );
  return model.loft(paint, ...rings);
}

function rubble(model: LowPolyModel, colour: string, radius: number, count: number): LowPolyModel {
  for (let done = 0; done < count; done++) {
    const size = model.between(0.14, 0.3);
    model.lump(model.vary(colour), pointAround([0, 0.08, 0], radius, model.between(0, 7)), [
      size,
      size * 0.8,
      size,
    ]);
  }
  return model;
}

// prettier-ignore
const PROFILES = {
  rock: [[-0.3, 0.95], [0.5, 1.04], [1.1, 0.82], [1.4, 0.42]],
  reef: [[-0.3, 1.05], [0.3, 1.04], [0.8, 0.84], [1.1, 0.45]],
  crag: [[-0.3, 1.05], [0.5, 1], [1.3, 0.9], [1.45, 0.72], [2.35, 0.62], [2.7, 0.3]],
  menhir: [[-0.3, 0.6], [0.8, 0.62], [2.1, 0.52], [2.5, 0.32]],
} satisfies Record<string, [number, number][]>;

export function rock(model: LowPolyModel): LowPolyModel {
  const mossy: FacetPaint = (normal, middle) =>
    normal.y > 0.6 && middle.x > 0.25 ? YOUNG_LEAF : model.vary(PALETTE.stone, 0.06);
  return rubble(boulder(model, mossy, [0, 0, 0], PROFILES.rock), PALETTE.stone, 1.05, 3);
}

export function crag(model: LowPolyModel): LowPolyModel {
  const banded: FacetPaint = (_, middle) =>
    model.vary(middle.y < 1.25 ? PALETTE.wetStone : PALETTE.stone, 0.08);
  return rubble(boulder(model, banded, [0, 0, 0], PROFILES.crag), PALETTE.wetStone, 1.1, 4);
}

/** A rock of the flats, hung with weed and crusted with barnacles. */
export function reef(model: LowPolyModel): LowPolyModel {
  const weedy: FacetPaint = (_, middle) =>
    model.vary(middle.y < model.between(0.1, 0.75) ? PALETTE.kelp : PALETTE.wetStone, 0.1);
  boulder(model, weedy, [0, 0, 0], PROFILES.reef);
  const side = model.between(0, 7);
  for (let done = 0; done < 7; done++) {
    const [x, y, z] = pointAround([0, 0.82, 0], model.between(0.45, 0.75), side + model.between(0, 1.8));
    model.beam(PALETTE.sailcloth, [x, y, z], [x * 1.1, y + 0.22, z * 1.1], 0.11, 0.04);
  }
  return rubble(model, PALETTE.wetStone, 1.12, 4);
}

export function menhir(model: LowPolyModel): LowPolyModel {
  const lichened: FacetPaint = (normal) =>
    model.vary(normal.y > 0.5 ? PALETTE.driftwood : PALETTE.stone, 0.08);
  boulder(model, lichened, [0, 0, 0], PROFILES.menhir, 5);
  return model.loft(
    PALETTE.teal,
    regularPolygon([0, 1.45, 0], 0.62, 5),
    regularPolygon([0, 1.6, 0], 0.61, 5),
  );
}

/** Worn paving, sunk level with the ground. */
export function flagstones(model: LowPolyModel): LowPolyModel {
  for (let stone = 0; stone < 3; stone++) {
    const [x, , z] = pointAround([0, 0, 0], 0.34, stone * 2.1);
    const outline = regularPolygon([0, 0, 0], model.between(0.17, 0.32), 6).map(
      ([u, , v]) => [x + u * model.between(0.8, 1.1), z + v] as const,
    );
    const ringAt = (y: number) => outline.map(([u, v]): Point => [u, y, v]);
    const top = model.vary(PALETTE.cliff[2], 0.18);
    model.loft((normal) => (normal.y > 0.9 ? top : PALETTE.earth[0]), ringAt(-0.1), ringAt(0.045));
  }
  return model;
}

export function pebbles(model: LowPolyModel, colour: string): LowPolyModel {
  for (let done = 0; done < 3; done++) {
    const size = model.between(0.07, 0.17);
    const foot = pointAround([0, 0, 0], model.between(0.1, 0.4), done * 2.1);
    model.beam(model.vary(colour), foot, [foot[0], size * 0.9, foot[2]], size * 1.2, size * 0.7, 5);
  }
  return model;
}
