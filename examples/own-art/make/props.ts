import { ball, bothSides, box, drum } from './parts.ts';

// Each stands on the origin, and reaches a little under it so that no gap shows on a slope.

export const lighthouse = [
  drum('stone', 2.1, 1.9, 1.6, 10).at(0, -1),
  ...(['white', 'red', 'white', 'red'] as const).map((colour, band) =>
    drum(colour, 1.7 - band * 0.15, 1.55 - band * 0.15, 1.4, 10).at(0, 0.6 + band * 1.4),
  ),
  drum('iron', 1.2, 1.55, 0.3, 10).at(0, 6.2),
  drum('lamp', 0.8, 0.8, 1, 10).at(0, 6.5),
  drum('red', 1.15, 0, 0.9, 10).at(0, 7.5),
  ball('gold', 0.16).at(0, 8.45),
  box('wood', 0.8, 1.3, 0.5).at(0, 1.25, 1.5),
  box('stone', 1.2, 0.9, 0.6).at(0, -0.15, 2),
  ...[2.7, 4.1, 5.5].map((y) => box('ink', 0.35, 0.5, 0.2).at(0, y, 1.72 - y * 0.107)),
];

export const cottage = [
  box('stone', 4.2, 1.2, 3.2).at(0, -0.3),
  box('white', 4, 2, 3).at(0, 1.2),
  drum('white', 1.7, 1.7, 4, 3).at(0, -2).turn(-90, 90).stretch(1, 0.5, 1).at(0, 2.62),
  ...bothSides((side) =>
    [0, 1, 2].map((row) =>
      box(row === 1 ? 'teal' : 'blue', 4.6, 0.14, 0.95)
        .turn(side * 36)
        .at(0, 3.32 - row * 0.54, side * (0.34 + row * 0.6)),
    ),
  ),
  box('wood', 4.7, 0.18, 0.24).at(0, 3.62),
  box('stone', 0.6, 1.5, 0.6).at(1.2, 3.4, -0.6),
  box('red', 0.85, 1.5, 0.1).at(0, 1.05, 1.53),
  ball('gold', 0.06).at(0.26, 1, 1.6),
  ...bothSides((side) => [
    box('wood', 0.8, 0.8, 0.08).at(side * 1.25, 1.3, 1.52),
    box('lamp', 0.6, 0.6, 0.1).at(side * 1.25, 1.3, 1.53),
    ...bothSides((end) => box('wood', 0.2, 2, 0.2).at(side * 1.96, 1.2, end * 1.46)),
    box('lamp', 0.1, 0.6, 0.6).at(side * 2, 1.3),
  ]),
];

export const wall = [
  ...[0, 1, 2].flatMap((course) =>
    [-1.5, -0.5, 0.5, 1.5].map((x, index) =>
      box('stone', 0.94, 0.46, 0.62 + ((index + course) % 2) * 0.1)
        .turn(0, ((index * 5 + course * 3) % 7) - 3)
        .at(x + (course % 2) * 0.16 - 0.08, course * 0.5 - 0.05),
    ),
  ),
  box('iron', 3.8, 1.5, 0.5).at(0, 0.3),
  box('moss', 1.3, 0.08, 0.76).at(-0.7, 1.2),
];

export const pine = [
  drum('wood', 0.28, 0.2, 1.8, 6).at(0, -0.6),
  ...[0, 1, 2, 3].map((tier) =>
    drum(tier % 2 ? 'moss' : 'pine', 1.5 - tier * 0.3, tier < 3 ? 0.5 - tier * 0.12 : 0, 1.1, 7)
      .turn(0, tier * 26)
      .at(0, 1 + tier * 0.8),
  ),
];
