import type { Shape } from '../../shapes/piece.ts';
import { prism, slab, tube } from '../../shapes/solids.ts';

export const foodShapes = {
  fruit: () => ({
    root: [
      prism(
        10,
        (band) => (band === 0 || band === 5 ? 'dark main' : 'main'),
        [0, 0.08],
        [0.05, 0.145],
        [0.16, 0.2],
        [0.26, 0.205],
        [0.33, 0.165],
        [0.36, 0.1],
        [0.335, 0.03],
      ),
      slab('#fff1dc', 0.01, [0, 0], [0.035, 0.005], [0.05, 0.06], [0.022, 0.055])
        .turn(-0.35)
        .at(-0.02, 0.24, 0.212)
        .turn(0, -0.63)
        .plain(),
      tube('trim', [0, 0.32, 0, 0.016], [-0.005, 0.4, 0, 0.016], [-0.035, 0.46, 0, 0.022]),
      slab('accent', 0.02, [0, 0], [0.07, -0.035], [0.14, -0.03], [0.21, 0.01], [0.13, 0.05], [0.06, 0.045])
        .turn(-0.5, 0, 0.4)
        .at(0, 0.4, 0),
    ],
  }),
} satisfies Record<string, Shape>;
