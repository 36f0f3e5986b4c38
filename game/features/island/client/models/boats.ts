import { PALETTE } from '@tidewake/client-core/stage';
import type { LowPolyModel } from '@tidewake/client-core/terrain';
import type { Face, Point } from '@tidewake/sim';
import { Vector3 } from 'three';
import { GANGPLANKS, WRECK, bulkheads, hullOf, type Hull } from '../../shared/hull.ts';
import { barrel, crate } from './camp.ts';

/** Rolls everything made so far about the X axis. */
function roll(model: LowPolyModel, radians: number): LowPolyModel {
  const axis = new Vector3(1, 0, 0);
  for (const { corners, normal } of model.facets) {
    for (const vector of [...corners, normal]) vector.applyAxisAngle(axis, radians);
  }
  return model;
}

/** Lays strakes in these colours, keel first, leaving out the planks for which `isMissing` holds. */
function plank(
  model: LowPolyModel,
  hull: Hull,
  strakes: readonly string[],
  frames: number,
  isMissing: (along: number, up: number, side: number) => boolean = () => false,
): void {
  strakes.forEach((colour, strake) => {
    const [low, high] = [strake / strakes.length, (strake + 1) / strakes.length];
    model.sheet(model.vary(colour), hull(0, low, -1), hull(0, low, 1), hull(0, high, 1), hull(0, high, -1));
    for (let frame = 0; frame < frames; frame++) {
      const [aft, fore] = [frame / frames, (frame + 1) / frames];
      for (const side of [-1, 1].filter((each) => !isMissing(aft, low, each))) {
        const corners = [
          hull(aft, low, side),
          hull(fore, low, side),
          hull(fore, high, side),
          hull(aft, high, side),
        ];
        model.sheet(model.vary(colour, 0.1), ...corners);
        if (high === 1)
          model.beam(PALETTE.timber, hull(aft, 1, side), hull(fore, 1, side), 0.03 + frames * 0.009);
      }
    }
  });
}

function board(model: LowPolyModel, colour: string, hull: Hull, from: number, to: number, up: number): void {
  model.sheet(
    model.vary(colour, 0.18),
    hull(from, up, -1),
    hull(from, up, 1),
    hull(to, up, 1),
    hull(to, up, -1),
  );
}

export function boat(model: LowPolyModel): LowPolyModel {
  const hull = hullOf(3.3, 0.72, 0.68);
  plank(model, hull, [PALETTE.tar, PALETTE.teal, PALETTE.sailcloth], 6);
  for (let frame = 0; frame < 6; frame++) board(model, PALETTE.bark, hull, frame / 6, (frame + 1) / 6, 0.3);
  for (const along of [0.02, 0.36, 0.68]) board(model, PALETTE.timber, hull, along, along + 0.1, 0.8);
  model.beam(PALETTE.rope, [-1.1, 0.66, -0.3], [0.7, 0.68, 0.5], 0.04);
  model.beam(PALETTE.rope, [0.7, 0.68, 0.5], [1.25, 0.7, 0.75], 0.06, 0.13);
  return roll(model, 0.1);
}

export function wreck(model: LowPolyModel): LowPolyModel {
  const { hull, heel, deckUp, hold } = WRECK;
  const { kelp, tar, bark, teal, timber } = PALETTE;
  const isStoveIn = (along: number, up: number, side: number) =>
    Math.abs(along - 0.5) < (up - (side > 0 ? -0.15 : 0.6)) * 0.22 ||
    (side > 0 && up > 0.8 && Math.abs(along - 0.8) < 0.03);
  plank(model, hull, [kelp, tar, bark, tar, bark, teal, bark], 14, isStoveIn);

  for (let frame = 4; frame <= 10; frame++) {
    for (const side of frame === 7 ? [-1] : [-1, 1]) {
      model.beam(bark, hull(frame / 14, 0, side * 0.9), hull(frame / 14, 0.4, side * 0.9), 0.15);
      model.beam(
        timber,
        hull(frame / 14, 0.4, side * 0.9),
        hull(frame / 14, model.between(0.7, 1.15), side * 0.93),
        0.15,
        0.1,
      );
    }
  }
  for (let row = 0; row < 36; row++) {
    const [from, to] = [row / 36, (row + 1) / 36];
    const isDecked = from < hold.from || from >= hold.to;
    board(
      model,
      isDecked ? (row % 5 === 2 ? bark : PALETTE.driftwood) : tar,
      hull,
      from,
      to,
      isDecked ? deckUp : hold.up,
    );
  }
  for (const along of [0.04, 0.13, 0.27, 0.72, 0.8, 0.9]) {
    const [x, y, z] = hull(along, 1, along === 0.13 || along === 0.8 ? -1 : 1);
    model.lump(
      model.vary(kelp, 0.3),
      [x, y - 0.25, z],
      [model.between(0.3, 0.6), model.between(0.45, 0.8), 0.32],
    );
  }
  barrel(model, WRECK.barrel.foot);
  crate(model, WRECK.crate.foot, 1);
  addCabin(model);
  addRigging(model);
  for (const face of bulkheads()) model.sheet(tar, ...face);
  roll(model, heel);
  for (const face of GANGPLANKS) addSlats(model, face);
  return model;
}

/** Lays short boards across a four-sided face, from one end of it to the other. */
function addSlats(model: LowPolyModel, face: Face): void {
  const [a, b, c, d] = face.map((point) => new Vector3(...point)) as [Vector3, Vector3, Vector3, Vector3];
  const [left, right] =
    a.distanceTo(b) > a.distanceTo(d)
      ? [
          [a, b],
          [d, c],
        ]
      : [
          [a, d],
          [b, c],
        ];
  const along = ([from, to]: Vector3[], share: number) => from!.clone().lerp(to!, share).toArray();
  for (let slat = 0; slat < 12; slat++) {
    const [from, to] = [slat / 12, (slat + 0.92) / 12];
    model.sheet(
      model.vary(PALETTE.timber),
      along(left, from),
      along(left, to),
      along(right, to),
      along(right, from),
    );
  }
  for (const edge of [left, right]) model.beam(PALETTE.bark, along(edge, 0), along(edge, 1), 0.07);
}

function addCabin(model: LowPolyModel): void {
  model.box(PALETTE.bark, WRECK.cabin.foot, WRECK.cabin.size);
  for (let row = 0; row < 6; row++) {
    const length = row === 3 ? 1.5 : model.between(2.7, 3.1);
    model.box(
      model.vary(row === 1 ? PALETTE.timber : PALETTE.teal, 0.3),
      [-6 + row * 0.44, 3.55, 0],
      [0.39, 0.12, length],
    );
  }
  model.box(PALETTE.ink, [-3.76, 2.3, 0], [0.06, 1.05, 0.7]);
  for (const x of [-5.4, -4.4]) model.box(PALETTE.brass, [x, 2.95, 0], [0.4, 0.36, 2.66]);
}

function addRigging(model: LowPolyModel): void {
  const yardAt = (t: number, drop = 0): Point => [
    0.9 + 4 * t,
    6.3 - 0.9 * t - drop,
    -0.5 + 0.9 * t + drop * 0.25,
  ];
  model.beam(PALETTE.bark, [3.1, 0, 0], [2.9, 7.4, -0.3], 0.27, 0.17, 6);
  model.beam(PALETTE.bark, [-2.6, 1.8, 0], [-2.7, 3.7, 0], 0.27, 0.2, 6);
  model.beam(PALETTE.bark, [5.8, 2.8, 0], [8.2, 4.3, 0], 0.18, 0.08);
  model.beam(PALETTE.timber, yardAt(-0.05), yardAt(1.05), 0.11);
  model.beam(PALETTE.rope, [2.9, 7.1, -0.3], [7.9, 4.2, 0], 0.035);
  for (let cloth = 0; cloth < 7; cloth++) {
    const [from, to] = [cloth / 7, (cloth + 1) / 7];
    const hem = [yardAt(to, model.between(1, 2.3)), yardAt(from, model.between(1, 2.3))];
    model.sheet(
      model.vary(cloth % 3 === 1 ? PALETTE.coral : PALETTE.sailcloth, 0.06),
      yardAt(from),
      yardAt(to),
      ...hem,
    );
  }
}
