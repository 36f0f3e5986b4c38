import { eyes } from './heads.ts';
import type { Piece, Shape } from '../../shapes/piece.ts';
import { ball, box, disc, hoop, prism, shell, slab, spike, trunk, tube } from '../../shapes/solids.ts';

const QUARTER = Math.PI / 2;

/** Sets a hat on the brow, tipped back so that its brim leaves the face clear from above. */
const tipped = (...pieces: Piece[]) => ({
  head: pieces.map((piece) => piece.turn(-0.24).at(0, 0.39, -0.01)),
});

export const hatShapes = {
  strawHat: () =>
    tipped(
      prism(12, ['dark main', 'accent', 'main'], [-0.005, 0.28], [-0.02, 0.42], [0, 0.42], [0.035, 0.28]),
      trunk(
        ['trim', 'main', 'main'],
        [0.01, 0.288, 0.275],
        [0.09, 0.272, 0.26],
        [0.18, 0.23, 0.22],
        [0.22, 0.13, 0.12],
      ),
    ),
  bandana: () =>
    tipped(
      trunk(
        ['dark main', 'main', 'main'],
        [-0.04, 0.295, 0.285],
        [0.02, 0.295, 0.285],
        [0.11, 0.25, 0.24],
        [0.165, 0.12, 0.11],
      ),
      ...disc('trim', 0.026).turn(-0.46).at(0, 0.066, 0.266).plain().around(4),
      ...disc('trim', 0.026).turn(-1.17).at(0, 0.137, 0.192).turn(0, 0.6).plain().around(5),
      ball('dark main', 0.05).at(0.27, 0, -0.17),
      slab('main', 0.025, [0, 0], [0.1, 0.08], [0.19, 0.03], [0.1, -0.01]).turn(0, 0.5).at(0.29, 0, -0.18),
      slab('main', 0.025, [0, 0], [0.11, -0.06], [0.12, -0.19], [0.02, -0.11])
        .turn(0, 0.5)
        .at(0.29, 0, -0.18),
    ),
  tricorn: () =>
    tipped(
      trunk('main', [-0.03, 0.295, 0.28], [0.12, 0.26, 0.25], [0.21, 0.14, 0.13]),
      ...[
        slab(
          'main',
          0.035,
          [-0.46, 0.02],
          [-0.2, -0.04],
          [0.2, -0.04],
          [0.46, 0.02],
          [0.2, 0.17],
          [-0.2, 0.17],
        ),
        tube(
          'trim',
          [-0.46, 0.02, 0, 0.02],
          [-0.2, 0.17, 0, 0.02],
          [0.2, 0.17, 0, 0.02],
          [0.46, 0.02, 0, 0.02],
        ).plain(),
      ].flatMap((flap) => flap.scale(0.88, 0.9, 1).turn(0.15).at(0, 0.03, 0.25).turn(0, Math.PI).around(3)),
      prism(3, 'dark main', [0, 0.23], [0.03, 0.23]).turn(0, Math.PI),
    ),
  plume: () =>
    tipped(
      tube(
        'accent',
        [0.18, 0.12, 0.05, 0.02],
        [0.24, 0.28, -0.03, 0.05],
        [0.28, 0.35, -0.18, 0.06],
        [0.3, 0.27, -0.35, 0.012],
      ),
    ),
  helm: () => ({
    head: [
      trunk(
        ['trim', 'trim', 'main', 'main', 'light main'],
        [0.34, 0.3, 0.283],
        [0.41, 0.3, 0.283],
        [0.41, 0.285, 0.268],
        [0.5, 0.245, 0.23],
        [0.58, 0.14, 0.13],
        [0.62, 0.03],
      ),
      shell(3, 'dark main', [0.1, 0.32, 0.31], [0.35, 0.297, 0.28]),
      slab('trim', 0.025, [-0.035, 0.36], [0.035, 0.36], [0.022, 0.2], [0, 0.17], [-0.022, 0.2]).at(
        0,
        0,
        0.275,
      ),
      ...ball('accent', 0.018).at(0.12, 0.375, 0.283).plain().pair(),
      spike('accent', 0.03, 0.09).at(0, 0.6, 0),
    ],
  }),
  horns: () => ({
    head: tube(
      ['trim', 'accent', 'accent', 'accent'],
      [0.22, 0.45, 0, 0.07],
      [0.3, 0.47, 0, 0.068],
      [0.4, 0.53, 0.01, 0.055],
      [0.44, 0.64, 0.03, 0.036],
      [0.4, 0.77, 0.05, 0.006],
    ).pair(),
  }),
  divingHelm: () => ({
    eyes: eyes(0.042, 0.055, 0.105).map((eye) => eye.scale(0.7, 1, 1).at(0, 0.02, 0)),
    head: [
      prism(10, 'main', [-0.02, 0.2], [0.08, 0.3], [0.24, 0.335], [0.4, 0.3], [0.52, 0.2], [0.57, 0.07]),
      hoop('trim', 0.21, 0.042, 10),
      disc('accent', 0.16, 0.16, 0.06).at(0, 0.24, 0.308).plain(),
      hoop('trim', 0.175, 0.03, 10).turn(QUARTER).at(0, 0.24, 0.32),
      ...disc('accent', 0.07, 0.07, 0.04).turn(0, QUARTER).at(0.335, 0.26, 0).plain().pair(),
      ...hoop('trim', 0.085, 0.022).turn(0, 0, QUARTER).at(0.345, 0.26, 0).pair(),
      box('trim', 0.08, 0.07, 0.08).at(0, 0.59, 0),
      tube(
        '#3d4452',
        [0, 0.42, -0.26, 0.035],
        [0, 0.38, -0.41, 0.035],
        [0, 0.15, -0.43, 0.035],
        [0, 0.03, -0.23, 0.035],
      ),
    ],
  }),
  coralCrown: () =>
    tipped(
      trunk('trim', [0.01, 0.296, 0.28], [0.07, 0.3, 0.285]),
      ...[
        tube('main', [0, 0.05, 0.27, 0.035], [0.01, 0.17, 0.29, 0.028], [-0.02, 0.29, 0.3, 0.016]),
        tube('main', [0.01, 0.14, 0.285, 0.022], [0.08, 0.18, 0.29, 0.02], [0.1, 0.25, 0.29, 0.013]),
        ball('accent', 0.028).at(0, 0.04, 0.3).plain(),
      ].flatMap((branch) => branch.around(5)),
    ),
} satisfies Record<string, Shape>;
