import type { Piece, Shape } from '../../shapes/piece.ts';
import { ball, box, column, disc, hoop, prism, slab, spike, tube } from '../../shapes/solids.ts';

const QUARTER = Math.PI / 2;

/** Weapons are modelled flat in X and Y, gripped at the origin, with +Y toward the tip and the edge at +X. */
const wielded = (...pieces: Piece[]) => ({ rightHandSocket: pieces });

/** Shields are modelled facing +Z, and carried just clear of the fist. */
const borne = (...pieces: Piece[]) => ({ leftHandSocket: pieces.map((piece) => piece.at(0, 0, 0.1)) });

export const weaponShapes = {
  stick: () =>
    wielded(
      tube(
        ['trim', 'main', 'main', 'main'],
        [0, -0.14, 0, 0.026],
        [0, 0.1, 0, 0.028],
        [0.025, 0.3, 0, 0.032],
        [-0.015, 0.52, 0, 0.038],
        [0.015, 0.72, 0, 0.046],
      ),
      tube('main', [0.02, 0.33, 0, 0.022], [0.12, 0.46, 0, 0.016]),
      slab('accent', 0.014, [0.11, 0.45], [0.19, 0.48], [0.2, 0.58], [0.12, 0.54]),
    ),
  cutlass: () =>
    wielded(
      prism(6, 'accent', [-0.1, 0.024], [0.1, 0.024]),
      slab(
        'main',
        0.022,
        [-0.03, 0.1],
        [0.04, 0.1],
        [0.065, 0.4],
        [0.06, 0.62],
        [-0.01, 0.77],
        [-0.09, 0.84],
        [-0.06, 0.66],
        [-0.025, 0.42],
      ),
      box('trim', 0.19, 0.035, 0.06).at(0.01, 0.1, 0),
      tube(
        'trim',
        [0.1, 0.1, 0, 0.016],
        [0.125, -0.01, 0, 0.016],
        [0.08, -0.1, 0, 0.016],
        [0, -0.115, 0, 0.024],
      ),
    ),
  oar: () =>
    wielded(
      prism(6, 'main', [-0.18, 0.027], [0.48, 0.027]),
      spike('light main', 0.018, 0.07).turn(Math.PI).at(0.008, -0.18, 0),
      column(
        ['main', 'main', 'trim', 'accent', 'trim'],
        [0.42, 0.03, 0.027],
        [0.54, 0.095, 0.02],
        [0.7, 0.105, 0.018],
        [0.77, 0.108, 0.018],
        [0.83, 0.108, 0.018],
        [0.92, 0.085, 0.014],
      ),
    ),
  trident: () =>
    wielded(
      prism(6, ['main', 'trim', 'main'], [-0.55, 0.03], [-0.47, 0.024], [0.66, 0.024], [1.02, 0.02]),
      ...tube(
        'main',
        [0, 0.72, 0, 0.024],
        [0.11, 0.76, 0, 0.022],
        [0.135, 0.86, 0, 0.018],
        [0.13, 0.96, 0, 0.016],
      ).pair(),
      ...spike('light main', 0.032, 0.13).at(0.13, 0.94, 0).pair(),
      spike('light main', 0.038, 0.16).at(0, 1, 0),
      ball('accent', 0.048).at(0, 0.72, 0),
    ),
  bow: () =>
    wielded(
      tube(
        ['trim', 'main', 'accent', 'accent', 'main', 'trim'],
        [-0.2, -0.52, 0, 0.016],
        [-0.1, -0.38, 0, 0.026],
        [0, -0.1, 0, 0.032],
        [0.01, 0, 0, 0.036],
        [0, 0.1, 0, 0.032],
        [-0.1, 0.38, 0, 0.026],
        [-0.2, 0.52, 0, 0.016],
      ),
      tube('#f3ead2', [-0.2, -0.5, 0, 0.007], [-0.2, 0.5, 0, 0.007]),
    ),
  wand: () =>
    wielded(
      tube(
        ['trim', 'main', 'trim'],
        [0, -0.14, 0, 0.024],
        [0, 0.1, 0, 0.026],
        [0.01, 0.44, 0, 0.022],
        [0, 0.52, 0, 0.05],
      ),
      tube('accent', [0, 0.5, 0, 0.03], [0, 0.6, 0, 0.085], [0, 0.74, 0, 0.012]),
    ),
  gaff: () =>
    wielded(
      prism(
        6,
        ['trim', 'main', 'accent', 'main', 'trim'],
        [-0.58, 0.03],
        [-0.52, 0.03],
        [0.1, 0.03],
        [0.22, 0.03],
        [0.82, 0.03],
        [0.95, 0.036],
      ),
      tube(
        'trim',
        [0, 0.92, 0, 0.03],
        [0, 1.1, 0, 0.03],
        [0.07, 1.2, 0, 0.03],
        [0.19, 1.18, 0, 0.028],
        [0.24, 1.06, 0, 0.022],
        [0.19, 0.92, 0, 0.004],
      ),
      slab('accent', 0.014, [0.02, 0.8], [0.2, 0.72], [0.12, 0.7], [0.16, 0.6], [0.02, 0.7]),
    ),
  anchor: () =>
    wielded(
      prism(6, ['main', 'accent', 'main'], [-0.2, 0.036], [0.2, 0.038], [0.34, 0.04], [0.86, 0.048]),
      hoop('main', 0.065, 0.02).turn(QUARTER).at(0, -0.26, 0),
      box('trim', 0.3, 0.055, 0.06).at(0, -0.135, 0),
      ...tube('main', [0, 0.86, 0, 0.055], [0.13, 0.82, 0, 0.048], [0.22, 0.69, 0, 0.036]).pair(),
      ...slab('light main', 0.05, [0.13, 0.69], [0.29, 0.74], [0.26, 0.54]).pair(),
      spike('main', 0.05, 0.1).at(0, 0.88, 0),
    ),
  roundShield: () =>
    borne(
      prism(12, 'main', [-0.02, 0.23], [0.02, 0.23]).turn(QUARTER),
      hoop('trim', 0.24, 0.026, 12).turn(QUARTER),
      ...box('dark main', 0.014, 0.42, 0.046).at(0.08, 0, 0).plain().pair(),
      ball('accent', 0.06, 0.06, 0.045).at(0, 0, 0.03),
    ),
  turtleShield: () =>
    borne(
      column(
        ['trim', 'trim', 'main', 'main'],
        [-0.02, 0.245, 0.32],
        [0.01, 0.245, 0.32],
        [0.02, 0.21, 0.28],
        [0.08, 0.15, 0.2],
        [0.1, 0.07, 0.1],
      ).turn(QUARTER),
      disc('accent', 0.06, 0.08).at(0, 0, 0.102).plain(),
      ...[0, 1, 2, 3, 4, 5].map((index) =>
        disc('accent', 0.04)
          .turn(-0.45)
          .at(0, 0.145, 0.082)
          .plain()
          .turn(0, 0, (index * Math.PI) / 3)
          .scale(1, 1.3, 1),
      ),
    ),
  lifeRing: () =>
    borne(
      hoop(['main', 'main', 'trim'], 0.2, 0.06, 12).turn(QUARTER),
      box('accent', 0.32, 0.03, 0.02).at(0, 0, -0.03),
    ),
} satisfies Record<string, Shape>;
