import { ball, box, column, hoop, prism, slab, type Piece } from '@tidewake/client-core/shapes';
import { PALETTE } from '@tidewake/client-core/stage';
import type { SalvageKind } from '../shared.ts';

const FRESH_WOOD = '#f0bf72';
const WOOD = '#d2924a';
const CHEST_WOOD = '#a8432e';
const IRON = '#56657a';
const NACRE = '#ffd9e6';

const QUARTER = Math.PI / 2;

const scallop = () =>
  prism(10, (_band, side) => (side % 2 ? PALETTE.blossom : NACRE), [0, 0.14], [0.1, 0.29]).scale(1, 1, 0.85);

/** Each stands on the origin with its best side toward +Z. */
export const SALVAGE_SHAPES: Record<SalvageKind, () => Piece[]> = {
  timber: () => [
    box(WOOD, 0.85, 0.12, 0.17).at(0.04, 0.06, -0.1),
    box(FRESH_WOOD, 0.78, 0.12, 0.17).at(-0.04, 0.06, 0.1),
    box(FRESH_WOOD, 0.72, 0.12, 0.17).turn(0, 0.12).at(0.02, 0.19, 0),
    ...box(PALETTE.teal, 0.08, 0.29, 0.41).at(0.19, 0.13, 0).plain().pair(),
  ],
  pearl: () => [
    scallop(),
    scallop().scale(1, -1, 1).at(0, 0.1, 0.24).turn(-1.35).at(0, 0.1, -0.2),
    ball('#ffffff', 0.14).at(0, 0.22, 0.04),
  ],
  cask: () => [
    column(
      [WOOD, IRON, WOOD, FRESH_WOOD, WOOD, IRON, WOOD],
      [0, 0.22],
      [0.09, 0.255],
      [0.16, 0.275],
      [0.26, 0.29],
      [0.42, 0.29],
      [0.52, 0.275],
      [0.59, 0.255],
      [0.68, 0.22],
    ),
    column(FRESH_WOOD, [0.68, 0.17], [0.69, 0.17]).plain(),
    column(PALETTE.tar, [0.69, 0.04], [0.73, 0.04]).at(0.06, 0, 0.04).plain(),
  ],
  chest: () => [
    box(CHEST_WOOD, 0.82, 0.36, 0.52).at(0, 0.18, 0),
    ...box(PALETTE.brass, 0.1, 0.38, 0.55).at(0.28, 0.18, 0).plain().pair(),
    ball(PALETTE.brass, 0.34, 0.13, 0.2).at(0, 0.39, 0),
    ball('#fff2a8', 0.07).at(-0.12, 0.52, 0.04).plain(),
    ball(PALETTE.clearWater, 0.06).at(0.15, 0.5, 0.08).plain(),
    box(PALETTE.brass, 0.13, 0.15, 0.04).at(0, 0.26, 0.27),
    ...[
      box(CHEST_WOOD, 0.82, 0.15, 0.52),
      ...box(PALETTE.brass, 0.1, 0.18, 0.55).at(0.28, 0, 0).plain().pair(),
    ].map((lid) => lid.at(0, 0.07, 0.26).turn(-1.3).at(0, 0.36, -0.26)),
  ],
};

/** A four-pointed star in the XY plane. */
export const glintShape = (): Piece[] => [
  slab(
    '#ffffff',
    0.02,
    [0, 1],
    [-0.2, 0.2],
    [-1, 0],
    [-0.2, -0.2],
    [0, -1],
    [0.2, -0.2],
    [1, 0],
    [0.2, 0.2],
  ).plain(),
];

export const haloShape = (): Piece[] => [hoop('#ffffff', 0.62, 0.045, 14).at(0, 0.12, 0)];

/** Lies flat and points along +X. */
export const pointerShape = (): Piece[] => [
  slab(
    PALETTE.brass,
    0.09,
    [0.45, 0],
    [0.05, 0.33],
    [0.05, 0.12],
    [-0.38, 0.12],
    [-0.38, -0.12],
    [0.05, -0.12],
    [0.05, -0.33],
  ).turn(-QUARTER),
];
