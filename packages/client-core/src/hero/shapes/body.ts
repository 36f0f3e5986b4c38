import type { Shape } from '../../shapes/piece.ts';
import { ball, box, column, slab, trunk, tube } from '../../shapes/solids.ts';

export const neck = () => column('dark skin', [0.34, 0.075], [0.44, 0.07]).plain();

const chest = () =>
  trunk('skin', [0.06, 0.16, 0.115], [0.27, 0.195, 0.13], [0.35, 0.18, 0.115], [0.39, 0.09, 0.07]);

export const bodyShapes = {
  bareChest: () => ({
    spine: [
      chest(),
      neck(),
      ...box('dark skin', 0.11, 0.012, 0.01).turn(0, 0, 0.1).at(0.075, 0.19, 0.123).plain().pair(),
    ],
  }),
  vest: () => ({
    spine: [
      chest(),
      neck(),
      trunk(
        ['trim', 'main', 'main'],
        [0.04, 0.17, 0.125],
        [0.07, 0.172, 0.127],
        [0.22, 0.197, 0.138],
        [0.3, 0.2, 0.136],
      ),
      ...tube(
        'main',
        [0.1, 0.28, 0.125, 0.016],
        [0.115, 0.375, 0.075, 0.016],
        [0.115, 0.375, -0.075, 0.016],
        [0.1, 0.28, -0.125, 0.016],
      )
        .plain()
        .pair(),
    ],
  }),
  bareBelly: () => ({
    spine: [
      trunk('skin', [-0.1, 0.155, 0.11], [0.07, 0.16, 0.115]),
      box('dark skin', 0.018, 0.022, 0.01).at(0, 0, 0.112).plain(),
    ],
  }),
  drawers: () => ({
    hips: [
      trunk(
        ['main', 'main', 'accent'],
        [-0.1, 0.12, 0.09],
        [-0.03, 0.19, 0.125],
        [0.06, 0.175, 0.125],
        [0.09, 0.17, 0.122],
      ),
    ],
  }),
  bareUpperArms: () => ({
    upperArm: [column('skin', [0.065, 0.035], [0.02, 0.068], [-0.2, 0.058], [-0.25, 0.035])],
  }),
  bareLowerArms: () => ({ lowerArm: [column('skin', [0.04, 0.035], [-0.02, 0.06], [-0.2, 0.048])] }),
  bareHands: () => ({
    hand: [
      ball('skin', 0.066, 0.075, 0.072).at(0, -0.06, 0),
      ball('skin', 0.028, 0.04).at(-0.03, -0.04, 0.068).plain(),
    ],
  }),
  bareUpperLegs: () => ({
    upperLeg: [
      column(
        ['main', 'trim', 'skin', 'skin', 'skin'],
        [0.04, 0.08],
        [-0.08, 0.095],
        [-0.1, 0.095],
        [-0.1, 0.082],
        [-0.25, 0.072],
        [-0.3, 0.04],
      ),
    ],
  }),
  bareLowerLegs: () => ({ lowerLeg: [column('skin', [0.04, 0.045], [-0.04, 0.073], [-0.27, 0.054])] }),
  bareFeet: () => ({
    foot: [column('skin', [-0.11, 0.072, 0.12, 0.045], [-0.06, 0.074, 0.12, 0.045], [0, 0.052, 0.058])],
  }),
  tail: () => ({
    tail: [
      tube(
        'skin',
        [0, 0.02, 0.04, 0.06],
        [0, -0.08, -0.12, 0.052],
        [0, -0.12, -0.26, 0.035],
        [0, -0.07, -0.36, 0.02],
      ),
      slab('hair', 0.025, [0, -0.02], [0.15, 0.1], [0.13, 0.2], [0, 0.11], [-0.13, 0.2], [-0.15, 0.1])
        .turn(-0.8)
        .at(0, -0.08, -0.34),
    ],
  }),
} satisfies Record<string, Shape>;
