import { ball, bothSides, box, drum } from './parts.ts';

/** Gripped at the origin, with +Y toward the tip. */
export const sword = [
  ball('gold', 0.05).at(0, -0.14),
  drum('wood', 0.028, 0.028, 0.22, 6).at(0, -0.12),
  box('gold', 0.3, 0.06, 0.08).at(0, 0.12),
  ...bothSides((side) => drum('gold', 0.04, 0, 0.12, 4).at(side * 0.15, 0.1)),
  ball('glow', 0.04).stretch(1, 1, 1.4).at(0, 0.12),
  drum('violet', 0.07, 0.1, 0.62, 4).stretch(1, 1, 0.4).at(0, 0.14),
  drum('violet', 0.1, 0, 0.2, 4).stretch(1, 1, 0.4).at(0, 0.76),
];

export const mallet = [
  drum('wood', 0.03, 0.035, 0.85, 6).at(0, -0.15),
  drum('red', 0.15, 0.15, 0.36).turn(90).at(0, 0.68, -0.18),
  ...bothSides((side) =>
    drum('white', 0.165, 0.165, 0.06)
      .turn(side * 90)
      .at(0, 0.68, side * 0.15),
  ),
];

/** Faces +Z. */
export const shield = [
  drum('gold', 0.31, 0.31, 0.04).turn(90).at(0, 0, 0.07),
  drum('blue', 0.27, 0.22, 0.07).turn(90).at(0, 0, 0.07),
  box('white', 0.4, 0.07, 0.02).at(0, 0, 0.14),
  box('white', 0.07, 0.4, 0.02).at(0, 0, 0.14),
  ball('gold', 0.07).at(0, 0, 0.14),
];

/** The top of the head is at the origin. */
export const hat = [
  drum('blue', 0.38, 0.36, 0.03, 10).at(0, -0.07),
  drum('gold', 0.27, 0.245, 0.07, 10).at(0, -0.04),
  drum('blue', 0.24, 0.12, 0.2, 10).at(0, 0.03),
  drum('blue', 0.125, 0, 0.26, 10).turn(-25).at(0, 0.18, 0.01),
  ball('lamp', 0.04).at(0, 0.42, -0.1),
];

/** The back is at the origin, and the wearer toward +Z. */
export const pack = [
  box('wood', 0.36, 0.38, 0.2).at(0, -0.04, -0.1),
  box('red', 0.38, 0.13, 0.23).at(0, 0.1, -0.11),
  box('gold', 0.06, 0.09, 0.02).at(0, 0.03, -0.23),
  drum('white', 0.08, 0.08, 0.5).at(0, -0.25).turn(0, 0, 90).at(0, 0.24, -0.13),
];

export const lantern = [
  drum('iron', 0.085, 0.02, 0.07, 6).at(0.04, -0.05),
  drum('lamp', 0.06, 0.07, 0.13, 6).at(0.04, -0.18),
  drum('iron', 0.075, 0.075, 0.03, 6).at(0.04, -0.21),
];
