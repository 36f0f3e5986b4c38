import { CLIPS } from './clips.ts';
import { ball, bothSides, box, drum, type Part } from './parts.ts';
import { skinnedModel, type Skin } from './rig.ts';

type Limb = 'arm' | 'forearm' | 'hand' | 'thigh' | 'shin';

const onBothSides = (limbs: Record<Limb, Part[]>): Skin =>
  Object.fromEntries(
    Object.entries(limbs).flatMap(([limb, parts]) => [
      [`${limb}.L`, parts],
      [`${limb}.R`, parts],
    ]),
  );

/** Its clips and bones have the names that the game looks for, so its entry needs no maps. */
export const fox = skinnedModel(
  'Fox',
  {
    hips: [
      drum('pine', 0.27, 0.23, 0.22).stretch(1, 1, 0.8).at(0, -0.1),
      drum('wood', 0.24, 0.24, 0.06).stretch(1, 1, 0.82).at(0, 0.09),
      box('gold', 0.09, 0.08, 0.03).at(0, 0.12, 0.2),
      ball('fur', 0.15).stretch(1, 1, 2).turn(25).at(0, 0.04, -0.4),
      drum('white', 0.11, 0, 0.24).turn(-62).at(0, 0.13, -0.59),
    ],
    chest: [
      drum('moss', 0.22, 0.27, 0.42).stretch(1, 1, 0.75).at(0, -0.14),
      drum('red', 0.25, 0.17, 0.1).at(0, 0.25),
      drum('red', 0, 0.13, 0.18, 4).stretch(1, 1, 0.3).at(0, 0.08, 0.21),
    ],
    head: [
      ball('fur', 0.29).stretch(1.1, 0.88, 1).at(0, 0.25),
      drum('white', 0.15, 0.05, 0.22, 6).stretch(1.2, 1, 0.8).turn(90).at(0, 0.15, 0.2),
      ball('ink', 0.045).at(0, 0.17, 0.43),
      ...bothSides((side) => [
        drum('fur', 0.13, 0, 0.27, 4)
          .stretch(1, 1, 0.6)
          .turn(0, 0, side * -18)
          .at(side * 0.17, 0.39),
        drum('ink', 0.07, 0, 0.17, 4)
          .stretch(1, 1, 0.5)
          .turn(0, 0, side * -18)
          .at(side * 0.185, 0.43, 0.045),
        drum('white', 0.12, 0, 0.2, 5)
          .turn(0, 0, side * -105)
          .at(side * 0.2, 0.16, 0.07),
        ball('ink', 0.042)
          .stretch(1, 1.4, 0.7)
          .at(side * 0.125, 0.31, 0.25),
      ]),
    ],
    ...onBothSides({
      arm: [ball('moss', 0.1), drum('fur', 0.065, 0.075, 0.2, 6).at(0, -0.21)],
      forearm: [drum('wood', 0.075, 0.065, 0.18, 6).at(0, -0.16)],
      hand: [ball('ink', 0.08).at(0, -0.07)],
      thigh: [drum('fur', 0.08, 0.11, 0.27, 6).at(0, -0.26)],
      shin: [
        drum('wood', 0.08, 0.095, 0.24, 6).at(0, -0.22),
        box('wood', 0.16, 0.09, 0.26).at(0, -0.235, 0.04),
      ],
    }),
  },
  CLIPS,
);

/** Made as packs come: with clips named its own way, and a tool already in its hand. */
export const robot = skinnedModel(
  'Robot',
  {
    hips: [box('iron', 0.4, 0.16, 0.28), drum('ink', 0.14, 0.14, 0.14).at(0, 0.04)],
    chest: [
      box('teal', 0.5, 0.4, 0.36).at(0, 0.08),
      box('white', 0.32, 0.24, 0.03).at(0, 0.08, 0.18),
      ...(['red', 'gold', 'blue'] as const).map((colour, index) =>
        ball(colour, 0.035).at(index * 0.09 - 0.09, 0.12, 0.2),
      ),
      box('iron', 0.24, 0.03, 0.02).at(0, 0.02, 0.2),
      drum('ink', 0.09, 0.09, 0.1).at(0, 0.27),
    ],
    head: [
      box('steel', 0.54, 0.42, 0.46).at(0, 0.25),
      box('teal', 0.42, 0.07, 0.36).at(0, 0.49),
      box('ink', 0.44, 0.26, 0.03).at(0, 0.26, 0.23),
      box('glow', 0.14, 0.025, 0.02).at(0, 0.18, 0.245),
      ...bothSides((side) => [
        box('glow', 0.08, 0.11, 0.02).at(side * 0.11, 0.29, 0.245),
        drum('gold', 0.1, 0.07, 0.07)
          .turn(0, 0, side * -90)
          .at(side * 0.27, 0.25),
      ]),
      drum('iron', 0.012, 0.012, 0.24, 4).at(0.32, 0.3),
      ball('red', 0.04).at(0.32, 0.56),
    ],
    ...onBothSides({
      arm: [ball('gold', 0.1), drum('iron', 0.045, 0.045, 0.2, 6).at(0, -0.21)],
      forearm: [drum('teal', 0.085, 0.065, 0.18, 6).at(0, -0.16)],
      hand: [ball('steel', 0.08).at(0, -0.07)],
      thigh: [drum('iron', 0.055, 0.055, 0.27, 6).at(0, -0.26)],
      shin: [
        ball('gold', 0.07),
        drum('teal', 0.1, 0.07, 0.2, 6).at(0, -0.22),
        box('steel', 0.2, 0.09, 0.3).at(0, -0.235, 0.04),
      ],
    }),
  },
  {
    Standby: CLIPS.idle,
    'Run Cycle': CLIPS.run,
    Hop: CLIPS.jump,
    Boost: CLIPS.dash,
    Swing: CLIPS.attack,
    Glitch: CLIPS.hit,
    'Power Off': CLIPS.down,
  },
  {
    Spanner: [
      box('iron', 0.04, 0.06, 0.5).at(0, -0.08, 0.15),
      ...bothSides((side) => box('iron', 0.05, 0.06, 0.16).at(0, side * 0.06 - 0.08, 0.44)),
    ],
  },
);
