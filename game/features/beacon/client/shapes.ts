import { ball, box, column, hoop, prism, slab, tube, type Piece } from '@tidewake/client-core/shapes';
import { PALETTE } from '@tidewake/client-core/stage';

const { brass, coral, ink, sailcloth, stone, tar, teal, timber, bark, wetStone } = PALETTE;
const PALE_STONE = '#c9c2b6';

export const LAMP_HEIGHT = 5.2;

const masonry = (band: number, side: number) => ((band + side) % 2 ? stone : PALE_STONE);
const porthole = (y: number, z: number): Piece[] => [
  hoop(brass, 0.19, 0.045)
    .turn(Math.PI / 2)
    .at(0, y, z),
  column(teal, [0, 0.17], [0.03, 0.17])
    .turn(Math.PI / 2)
    .at(0, y, z - 0.01)
    .plain(),
];

/** What each stage adds, and how high and wide the work then stands. The door faces +Z. */
const STOREYS: readonly { top: number; radius: number; pieces: () => Piece[] }[] = [
  {
    top: 0,
    radius: 1.1,
    pieces: () => box(PALE_STONE, 0.56, 0.24, 0.3).at(0, 0.12, 0.9).around(8),
  },
  {
    top: 1.5,
    radius: 1,
    pieces: () => [
      column(masonry, [0, 1.06], [0.45, 1.04], [0.9, 1.01], [1.35, 0.98]),
      column(wetStone, [1.35, 1.05], [1.5, 1.05]),
      slab(bark, 0.14, [-0.32, 0], [0.32, 0], [0.32, 0.85], [0.16, 1.1], [-0.16, 1.1], [-0.32, 0.85]).at(
        0,
        0.05,
        1.04,
      ),
      ball(brass, 0.05).at(0.18, 0.6, 1.13).plain(),
    ],
  },
  {
    top: 3,
    radius: 0.82,
    pieces: () => [column([sailcloth, coral], [1.5, 0.92], [2.4, 0.85], [3, 0.8]), ...porthole(1.98, 0.9)],
  },
  {
    top: 4.6,
    radius: 0.75,
    pieces: () => [
      column([sailcloth, coral], [3, 0.8], [3.8, 0.73], [4.3, 0.69]),
      ...porthole(3.4, 0.78),
      column([tar, timber], [4.3, 0.7], [4.5, 1.02], [4.6, 1.02]),
    ],
  },
  {
    top: 6.6,
    radius: 0.6,
    pieces: () => [
      hoop(tar, 1.02, 0.035).at(0, 4.95, 0),
      ...box(tar, 0.05, 0.35, 0.05)
        .at(0, 4.77, 1.02)
        .turn(0, Math.PI / 8)
        .around(8),
      ...tube(ink, [0.48, 4.6, 0.48, 0.04], [0.48, 5.6, 0.48, 0.04], [0.28, 6.15, 0.28, 0.04])
        .plain()
        .around(4),
      column(brass, [4.6, 0.34], [4.8, 0.24]),
      column(coral, [6.1, 0.46], [6.2, 0.46], [6.55, 0.08]),
      ball(brass, 0.12).at(0, 6.58, 0),
    ],
  },
];

/** Poles and a pennant that show where the next storey will go. */
function scaffold(from: number, to: number, radius: number): Piece[] {
  const reach = radius * 0.82;
  return [
    ...box(timber, 0.09, to - from + 0.2, 0.09)
      .at(reach, (from + to + 0.2) / 2, reach)
      .around(4),
    ...box(timber, 2 * reach + 0.3, 0.08, 0.08)
      .at(0, to - 0.1, reach)
      .around(4),
    tube(PALETTE.rope, [-reach, from + 0.1, -reach, 0.025], [reach, to - 0.1, -reach, 0.025]),
    box(bark, 0.05, 0.9, 0.05).at(reach, to + 0.6, -reach),
    slab(coral, 0.03, [0, 0], [0.65, 0.22], [0, 0.5]).at(reach, to + 0.55, -reach),
  ];
}

export function beaconShape(stage: number): Piece[] {
  const built = STOREYS.slice(0, stage + 1);
  const { top, radius } = built.at(-1)!;
  const next = STOREYS[stage + 1];
  const works = next ? scaffold(top, Math.min(next.top, top + 1.3), radius) : [];
  return [...built.flatMap(({ pieces }) => pieces()), ...works];
}

export const heightOfStage = (stage: number): number => STOREYS[stage]!.top;

export const lampShape = (): Piece[] => [
  prism(6, '#7fb4c4', [-0.4, 0.3], [-0.15, 0.52], [0.35, 0.52], [0.9, 0.24]),
];
