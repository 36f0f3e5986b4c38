import { ball, box, column, prism, spike, tube, type Piece } from '@tidewake/client-core/shapes';

export const SHELL = '#ee5a36';
export const DARK_SHELL = '#b8352c';
export const BELLY = '#ffe2b0';
const LIGHT_SHELL = '#ff8d55';
const EYE = '#ffffff';
const PUPIL = '#1a1420';

const QUARTER = Math.PI / 2;

/** A piece and its twin on the other side of a crab, which faces +X. */
const bothSides = (piece: Piece): Piece[] => [piece, piece.scale(1, 1, -1)];

/** The shell and face, about their middle. */
export const crabBody = (): Piece[] => [
  column(
    [BELLY, DARK_SHELL, SHELL, SHELL],
    [-0.17, 0.2, 0.28],
    [-0.05, 0.33, 0.45],
    [0.03, 0.36, 0.5],
    [0.15, 0.29, 0.41],
    [0.22, 0.14, 0.22],
  ),
  ...[
    spike(DARK_SHELL, 0.07, 0.17).turn(1.2).at(0.04, 0.05, 0.46),
    ball(LIGHT_SHELL, 0.07, 0.025, 0.08).at(-0.04, 0.195, 0.25).plain(),
    tube(SHELL, [0.2, 0.1, 0.13, 0.04], [0.26, 0.32, 0.16, 0.035]),
    ball(EYE, 0.1, 0.11, 0.1).at(0.27, 0.38, 0.16),
    ball(PUPIL, 0.055, 0.07, 0.052).at(0.335, 0.405, 0.145).plain(),
    box(DARK_SHELL, 0.1, 0.04, 0.2).turn(-0.4).at(0.25, 0.495, 0.165).plain(),
  ].flatMap(bothSides),
  ball(LIGHT_SHELL, 0.08, 0.02, 0.09).at(-0.02, 0.225, 0).plain(),
  prism(5, BELLY, [0, 0.07], [0.09, 0.04]).turn(0, 0, 0.4).at(-0.2, 0.16, -0.12),
  box(PUPIL, 0.03, 0.035, 0.17).at(0.352, 0.0, 0).plain(),
];

/** One joint of a leg or an arm, from the origin to 1 along +X. */
export const crabLimb = (): Piece[] => [prism(4, DARK_SHELL, [0, 0.05], [1, 0.032]).turn(0, 0, -QUARTER)];

/** Half of a claw, hinged at the origin. It bulges toward +Z, and its twin is the same turned over. */
export const crabJaw = (): Piece[] => [
  prism(
    6,
    [SHELL, LIGHT_SHELL, LIGHT_SHELL, BELLY],
    [-0.06, 0.06, 0.05, 0.01],
    [0.08, 0.13, 0.11, 0.08],
    [0.24, 0.11, 0.085, 0.125],
    [0.36, 0.07, 0.05, 0.1],
    [0.48, 0.015, 0.015, 0.03],
  ).turn(0, 0, -QUARTER),
];
