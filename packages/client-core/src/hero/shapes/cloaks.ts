import type { Paint, Shape } from '../../shapes/piece.ts';
import { ball, disc, shell, slab, trunk, tube } from '../../shapes/solids.ts';

/** How far below the `cape` bone cloth starts to follow `capeHem`. */
const HINGE_Y = -0.5;

const folds = (band: number, side: number): Paint => {
  if (band === 3) return 'trim';
  return side > 4 || side % 2 ? 'dark main' : 'main';
};

const yoke = (paint: Paint) =>
  trunk(paint, [0.33, 0.235, 0.172, -0.01], [0.385, 0.215, 0.155, -0.01], [0.425, 0.12, 0.11]);

export const cloakShapes = {
  cloak: () => ({
    spine: [yoke('main'), disc('accent', 0.035, 0.035, 0.03).at(0, 0.35, 0.17)],
    cape: [
      shell(
        3,
        folds,
        [0.03, 0.21, 0.16, 0.1],
        [-0.08, 0.33, 0.28, 0.08],
        [-0.42, 0.41, 0.31, 0.05],
        [-0.82, 0.49, 0.35, 0.03],
        [-0.9, 0.5, 0.36, 0.03],
      ).hinged(HINGE_Y, 'capeHem'),
    ],
  }),
  mantle: () => ({
    spine: [
      shell(2, ['main', 'trim'], [0.38, 0.24, 0.2], [0.5, 0.33, 0.3], [0.53, 0.35, 0.32]),
      ...ball('trim', 0.1, 0.035, 0.09).turn(0, 0, -0.2).at(0.28, 0.39, 0).pair(),
      tube(
        'accent',
        [-0.17, 0.34, 0.16, 0.012],
        [-0.08, 0.27, 0.195, 0.012],
        [0.08, 0.27, 0.195, 0.012],
        [0.17, 0.34, 0.16, 0.012],
      ).plain(),
    ],
  }),
  kelpCloak: () => ({
    spine: [
      yoke('dark main'),
      ...[0.05, 0.14].flatMap((x) =>
        ball('accent', 0.028)
          .at(x, 0.34 + x * 0.1, 0.18 - x * 0.2)
          .pair(),
      ),
    ],
    cape: [-3, -2, -1, 0, 1, 2, 3].map((index) => {
      const length = 0.95 - Math.abs(index) * 0.05 - (index % 2 ? 0.12 : 0);
      const outline = [
        [-0.05, 0],
        [0.05, 0],
        [0.1, -0.25],
        [0.065, -0.45],
        [0.11, -0.62],
        [0.02, -1],
        [-0.09, -0.7],
        [-0.06, -0.48],
        [-0.1, -0.28],
      ] as const;
      return slab(index % 2 ? 'trim' : 'main', 0.022, ...outline)
        .scale(1, length, 1)
        .turn(0.22)
        .at(0, 0.01, index % 2 ? -0.19 : -0.21)
        .turn(0, index * 0.4)
        .scale(1.2, 1, 1)
        .at(0, 0, 0.07)
        .hinged(HINGE_Y, 'capeHem');
    }),
  }),
} satisfies Record<string, Shape>;
