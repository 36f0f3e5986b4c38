// The wreck's shape, which the page draws and the server makes solid.
import type { Block, Face, Point } from '@tidewake/sim';

/** A point on a hull: `along` runs from the stern at 0 to the bow at 1, and `up` from keel to rail. */
export type Hull = (along: number, up: number, side: number) => Point;

export function hullOf(length: number, halfBeam: number, height: number): Hull {
  return (along, up, side) => {
    const waist = along < 0.4 ? 1 - 2.4 * (0.4 - along) ** 2 : 1 - ((along - 0.4) / 0.6) ** 3.2;
    const sheer = 1 + 1.1 * (along - 0.42) ** 2;
    const rake = 0.92 + 0.08 * up;
    return [
      (along - 0.5) * length * rake,
      height * (up * sheer - 0.12),
      side * halfBeam * waist * (0.72 + 0.28 * Math.sqrt(up)),
    ];
  };
}

export const WRECK = {
  hull: hullOf(13.4, 2.5, 2.7),
  /** How far it leans, in radians about its keel. */
  heel: -0.17,
  deckUp: 0.84,
  /** The open hold lies between the two decks. */
  hold: { from: 13 / 36, to: 26 / 36, up: 0.24 },
  cabin: { foot: [-4.9, 2, 0], size: [2.3, 1.55, 2.6] } satisfies Block,
  barrel: { foot: [2.1, 0.3, 0.9], size: [0.7, 1, 0.7] } satisfies Block,
  crate: { foot: [-1.3, 0.3, 0.1], size: [1, 1, 1] } satisfies Block,
};

/** Up from the sand to the foredeck, and on over the hold. These do not lean with the hull. */
export const GANGPLANKS: Face[] = [
  [
    [3.6, 2.62, 1.1],
    [3.6, -0.15, 5.8],
    [4.9, -0.15, 5.8],
    [4.9, 2.62, 1.1],
  ],
  [
    [-2.1, 2.02, -1.75],
    [-2.1, 2.02, -0.75],
    [3.2, 2.2, -0.75],
    [3.2, 2.2, -1.75],
  ],
];

export function bulkheads(): Face[] {
  const { hull, hold, deckUp } = WRECK;
  return [hold.from, hold.to].map((along) => [
    hull(along, hold.up, -1),
    hull(along, hold.up, 1),
    hull(along, deckUp, 1),
    hull(along, deckUp, -1),
  ]);
}
