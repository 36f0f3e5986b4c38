import type { Paint, Piece, Shape } from '../../shapes/piece.ts';
import { ball, box, column, disc, shell, slab, spike, trunk, tube } from '../../shapes/solids.ts';

const INK = '#241a22';
const FACE_Z = 0.237;
const QUARTER = Math.PI / 2;

/** Eyes are large and mostly dark so that they still show as two pixels from above. */
export function eyes(halfWidth: number, halfHeight: number, z = 0): Piece[] {
  return [-0.1, 0.1].flatMap((x) =>
    [
      disc('#fffaf0', halfWidth * 1.2, halfHeight * 0.92).at(Math.sign(x) * 0.01, -0.003, -0.003),
      disc(INK, halfWidth, halfHeight),
      disc('eyes', halfWidth * 0.7, halfHeight * 0.45).at(0, -halfHeight * 0.38, 0.003),
      disc('#ffffff', 0.014).at(halfWidth * 0.3, halfHeight * 0.42, 0.006),
    ].map((piece) => piece.at(x, 0, z).plain()),
  );
}

const smile = (halfWidth: number) =>
  slab(
    '#8f2f38',
    0.012,
    [-halfWidth, 0.012],
    [0, 0.004],
    [halfWidth, 0.012],
    [halfWidth * 0.5, -0.016],
    [-halfWidth * 0.5, -0.016],
  ).plain();

const brows = (paint: Paint, thickness: number, slant: number) =>
  box(paint, 0.085, thickness, 0.02).turn(0, 0, slant).at(0.108, 0.325, FACE_Z).plain().pair();

const hairCap = () =>
  trunk(
    ['hair', 'hair', 'light hair'],
    [0.37, 0.283, 0.258],
    [0.46, 0.262, 0.24],
    [0.52, 0.2, 0.185],
    [0.55, 0.1, 0.09],
  );

const lock = (x: number, length: number, lean: number) =>
  slab('hair', 0.04, [-0.065, 0], [0.065, 0], [lean, -length]).at(x, 0.42, 0.245).plain();

/** Points of hair round the back of the head, which is what the chase camera sees most of. */
const backLocks = (length: number) =>
  [
    [0.07, -0.254, 0],
    [0.195, -0.228, -0.42],
    [0.258, -0.13, -1.2],
  ].flatMap(([x = 0, z = 0, yaw = 0]) =>
    slab(
      'hair',
      0.016,
      [-0.075, 0],
      [0.075, 0],
      [0.06, -length * 0.65],
      [0, -length],
      [-0.06, -length * 0.65],
    )
      .turn(0, yaw)
      .at(x, 0.39, z)
      .plain()
      .pair(),
  );

export const headShapes = {
  head: () => ({
    head: [
      trunk(
        'skin',
        [0, 0.13, 0.13],
        [0.04, 0.21, 0.205],
        [0.1, 0.255, 0.235],
        [0.36, 0.255, 0.235],
        [0.44, 0.21, 0.19],
        [0.48, 0.12, 0.11],
      ),
    ],
  }),
  islanderFace: () => ({
    eyes: eyes(0.038, 0.062, 0.003),
    head: [
      ...brows('dark hair', 0.018, 0),
      ball('dark skin', 0.022, 0.017, 0.022).at(0, 0.175, FACE_Z).plain(),
      smile(0.04).at(0, 0.125, FACE_Z),
      ...disc('#e0806e', 0.026, 0.014).turn(0, 0.38).at(0.165, 0.15, 0.217).plain().pair(),
    ],
  }),
  finfolkFace: () => ({
    eyes: eyes(0.043, 0.058, 0.003),
    head: [
      ...brows('dark skin', 0.016, 0.15),
      smile(0.06).at(0, 0.135, FACE_Z),
      ...spike('#ffffff', 0.01, 0.026)
        .turn(Math.PI)
        .at(0.03, 0.142, FACE_Z + 0.002)
        .plain()
        .pair(),
      ...[0.13, 0.165].flatMap((y) =>
        box('dark skin', 0.05, 0.012, 0.012).turn(0, 0.38).at(0.17, y, 0.215).plain().pair(),
      ),
    ],
  }),
  beard: () => ({
    head: [
      trunk(
        'hair',
        [-0.08, 0.07, 0.04, 0.2],
        [-0.02, 0.17, 0.11, 0.15],
        [0.05, 0.25, 0.17, 0.09],
        [0.1, 0.268, 0.17, 0.08],
      ),
      ...box('hair', 0.035, 0.3, 0.09).at(0.252, 0.23, 0.085).plain().pair(),
      ...slab('hair', 0.03, [0, 0.016], [0.07, 0.002], [0.135, 0.022], [0.085, -0.026], [0, -0.012])
        .at(0, 0.145, 0.245)
        .plain()
        .pair(),
      smile(0.05).scale(1, 1.4, 1).at(0, 0.095, 0.253),
      ...brows('hair', 0.03, 0).map((brow) => brow.at(0, 0, 0.004)),
    ],
  }),
  barbels: () => ({
    head: tube(
      'hair',
      [0.07, 0.15, 0.23, 0.018],
      [0.15, 0.12, 0.27, 0.018],
      [0.19, 0.03, 0.27, 0.014],
      [0.18, -0.05, 0.26, 0.006],
    ).pair(),
  }),
  roundEars: () => ({ head: ball('skin', 0.035, 0.052, 0.035).at(0.275, 0.21, 0.01).pair() }),
  finEars: () => ({
    head: slab(
      'hair',
      0.025,
      [0, -0.07],
      [0.12, -0.07],
      [0.08, -0.01],
      [0.17, 0.03],
      [0.1, 0.06],
      [0.16, 0.14],
      [0, 0.07],
    )
      .turn(0, 0.5)
      .at(0.245, 0.2, 0.02)
      .pair(),
  }),
  fringe: () => ({
    head: [
      shell(3, 'dark hair', [0.07, 0.25, 0.235], [0.13, 0.275, 0.255], [0.39, 0.276, 0.252]),
      ...backLocks(0.34),
      lock(-0.14, 0.1, -0.04),
      lock(-0.02, 0.11, 0),
      lock(0.11, 0.08, 0.05),
      ...tube('hair', [0.235, 0.4, 0.13, 0.045], [0.25, 0.26, 0.14, 0.04], [0.24, 0.12, 0.14, 0.01]).pair(),
    ],
  }),
  tousledHair: () => ({
    head: [
      hairCap(),
      tube('hair', [0, 0.51, 0.08, 0.045], [0.02, 0.58, 0.12, 0.028], [0.07, 0.59, 0.19, 0.006]),
    ],
  }),
  ponytail: () => ({
    head: [
      tube(
        'hair',
        [0, 0.23, -0.24, 0.04],
        [0, 0.22, -0.34, 0.06],
        [0, 0.12, -0.4, 0.07],
        [0, -0.04, -0.41, 0.012],
      ),
      column('accent', [-0.018, 0.07], [0.018, 0.07]).turn(QUARTER).at(0, 0.225, -0.29).plain(),
    ],
  }),
  topknot: () => ({
    head: [
      hairCap(),
      ball('hair', 0.08, 0.06).at(0, 0.56, -0.16),
      column('accent', [0.49, 0.075], [0.525, 0.07]).at(0, 0, -0.16).plain(),
    ],
  }),
  croppedHair: () => ({
    head: [shell(3, 'dark hair', [0.13, 0.265, 0.245], [0.39, 0.276, 0.252]), ...backLocks(0.22)],
  }),
  crest: () => ({
    head: [
      slab(
        'hair',
        0.05,
        [-0.25, 0.35],
        [-0.26, 0.52],
        [-0.14, 0.51],
        [-0.08, 0.6],
        [0.03, 0.53],
        [0.14, 0.58],
        [0.18, 0.48],
        [0.32, 0.48],
        [0.22, 0.33],
      ).turn(0, QUARTER),
      ...ball('dark skin', 0.035, 0.012).turn(0.3, 0, -0.3).at(0.12, 0.46, 0.09).plain().pair(),
    ],
  }),
  spines: () => ({
    head: [-0.9, -0.25, 0.4].flatMap((pitch) =>
      [-0.55, 0, 0.55].map((roll) =>
        spike('hair', 0.055, 0.15)
          .at(0, 0.225 + Math.abs(pitch * roll) * 0.1, 0)
          .turn(pitch, 0, roll)
          .at(0, 0.23, 0),
      ),
    ),
  }),
  fronds: () => ({
    head: [-0.14, 0, 0.14].map((x) =>
      tube(
        ['hair', 'hair', 'light hair'],
        [x * 0.8, 0.32, -0.2, 0.045],
        [x, 0.22, -0.28, 0.05],
        [x * 1.2, 0.1, -0.3, 0.045],
        [x * 1.5, 0, -0.35, 0.01],
      ),
    ),
  }),
} satisfies Record<string, Shape>;
