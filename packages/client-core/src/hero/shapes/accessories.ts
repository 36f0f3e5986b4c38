import type { Piece, Shape } from '../../shapes/piece.ts';
import { ball, box, column, disc, hoop, prism, slab, spike, tube } from '../../shapes/solids.ts';

const QUARTER = Math.PI / 2;

/** Rings go round the whole fist: at true size they would be lost. */
const onFist = (...stone: Piece[]) => ({
  hand: [
    hoop('main', 0.078, 0.013).at(0, -0.085, 0),
    ...stone.map((piece) => piece.turn(0, 0, -QUARTER).at(0.082, -0.085, 0).turn(0, -0.7)),
  ],
});

export const accessoryShapes = {
  scarf: () => ({
    spine: [
      hoop('main', 0.155, 0.052).scale(1.12, 1, 1).turn(0.15).at(0, 0.385, 0.01),
      column(
        ['main', 'trim'],
        [0.36, 0.04, 0.018, 0.19],
        [0.26, 0.048, 0.016, 0.212],
        [0.22, 0.05, 0.016, 0.215],
        [0.18, 0.05, 0.016, 0.215],
        [0.14, 0.052, 0.016, 0.212],
      ).at(-0.08, 0, 0),
    ],
  }),
  toothNecklace: () => ({
    spine: [
      hoop('main', 0.165, 0.011, 10).turn(0.36).at(0, 0.36, 0.025).plain(),
      ...[-0.55, 0, 0.55].map((yaw) =>
        spike('accent', 0.024, yaw ? 0.075 : 0.11)
          .turn(Math.PI - 0.2)
          .at(0, yaw ? 0.31 : 0.3, 0.185)
          .turn(0, yaw),
      ),
      ...ball('trim', 0.02).at(0.052, 0.305, 0.182).plain().pair(),
    ],
  }),
  bangle: () => ({
    lowerArm: [
      hoop('main', 0.085, 0.017).scale(1, 1.6, 1).at(0, -0.14, 0),
      ...ball('accent', 0.02).at(0, -0.14, 0.1).plain().around(4),
    ],
  }),
  beads: () => ({
    lowerArm: (['main', 'trim', 'main', 'accent', 'main', 'trim', 'main', 'accent'] as const).map(
      (paint, index) =>
        ball(paint, 0.029)
          .at(0, -0.14, 0.078)
          .turn(0, (index * Math.PI) / 4),
    ),
  }),
  gemRing: () =>
    onFist(
      prism(6, ['trim', 'accent', 'light accent'], [0, 0.03], [0.015, 0.032], [0.035, 0.042], [0.06, 0.02]),
    ),
  pearlRing: () => onFist(prism(6, 'trim', [0, 0.02], [0.02, 0.045]), ball('accent', 0.033).at(0, 0.04, 0)),
  quiver: () => ({
    backSocket: [
      column(
        ['dark main', 'main', 'trim'],
        [-0.26, 0.05, 0.04],
        [-0.22, 0.07, 0.05],
        [0.15, 0.075, 0.052],
        [0.2, 0.082, 0.058],
      ),
      ...[-0.16, 0, 0.16].flatMap((fan) =>
        [
          prism(4, 'trim', [0.15, 0.011], [0.56, 0.011]),
          slab('accent', 0.016, [0, 0.7], [0.04, 0.55], [0, 0.58], [-0.04, 0.55]),
        ].map((piece) => piece.at(0, -Math.abs(fan) * 0.3, 0).turn(0, 0, fan)),
      ),
    ].map((piece) => piece.turn(-0.08, 0, 0.8).at(-0.04, 0, -0.05)),
  }),
  pouch: () => ({
    hips: [
      column(
        ['main', 'main', 'main', 'trim', 'light main'],
        [-0.15, 0.04],
        [-0.12, 0.072],
        [-0.06, 0.072],
        [-0.015, 0.035],
        [0.005, 0.035],
        [0.035, 0.058],
      ),
      ...ball('accent', 0.026).at(0.022, 0.045, 0).plain().around(3),
    ].map((piece) => piece.at(-0.185, 0.04, 0.15)),
  }),
  lantern: () => ({
    hipSocket: [
      prism(
        6,
        ['main', 'main', 'accent', 'main', 'main'],
        [-0.22, 0.062],
        [-0.195, 0.062],
        [-0.19, 0.052],
        [-0.09, 0.052],
        [-0.085, 0.066],
        [-0.035, 0.018],
      ),
      ...box('main', 0.012, 0.11, 0.012).at(0.058, -0.14, 0).plain().around(6),
      hoop('trim', 0.03, 0.008, 6).turn(QUARTER).at(0, -0.01, 0).plain(),
    ].map((piece) => piece.at(0.01, 0.02, 0.04)),
  }),
  parrot: () => ({
    spine: [
      ball('main', 0.058, 0.085, 0.065).turn(0.25).at(0, 0.1, 0),
      ball('main', 0.052).at(0, 0.21, 0.03),
      tube('accent', [0, 0.215, 0.07, 0.026], [0, 0.205, 0.11, 0.02], [0, 0.165, 0.12, 0.004]),
      ...disc('#ffffff', 0.02).turn(0, 0.9).at(0.042, 0.222, 0.06).plain().pair(),
      ...disc('#241a22', 0.01).turn(0, 0.9).at(0.046, 0.222, 0.064).plain().pair(),
      ...ball(['trim', 'trim', 'accent'], 0.02, 0.075, 0.045).turn(0.45).at(0.058, 0.09, -0.015).pair(),
      tube('trim', [0, 0.06, -0.04, 0.03], [0, -0.02, -0.13, 0.026], [0, -0.1, -0.19, 0.006]),
      ...box('accent', 0.016, 0.07, 0.03).at(0.022, 0, 0.01).plain().pair(),
    ].map((piece) => piece.turn(0, 0.2, -0.4).at(0.3, 0.36, 0.06)),
  }),
} satisfies Record<string, Shape>;
