/** In CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

export interface Layout {
  width: number;
  height: number;
  rem: number;
  /** The pieces of HUD that hang from the top of the screen. */
  covered: readonly Box[];
}

/** From the marker's middle to the ends of its label, and to its tip. */
const CLEARANCE_REM = { x: 2, y: 1.6 };

export function measureLayout(): Layout {
  const pieces = document.querySelectorAll('.corner:not([data-at^="bottom"]) > * > *');
  return {
    width: innerWidth,
    height: innerHeight,
    rem: parseFloat(getComputedStyle(document.documentElement).fontSize),
    covered: Array.from(pieces, (piece) => piece.getBoundingClientRect()).filter(({ height }) => height > 0),
  };
}

/**
 * Where the home marker goes: on an ellipse round the hero's `feet`, and below any HUD that would cover it.
 * From behind the shoulder the hero fills the middle, so give no `feet`, and it circles above their head.
 */
export function placeMarker(bearing: number, { width, height, rem, covered }: Layout, feet?: Point): Point {
  const side = Math.min(width, height);
  const orbit = feet
    ? { x: feet.x, y: feet.y - 1.75 * rem, across: 0.28 * side, up: Math.max(6 * rem, 0.22 * side) }
    : {
        x: width / 2,
        y: Math.min(0.29 * height, 0.45 * height - 5.5 * rem),
        across: 0.2 * side,
        up: 0.04 * side,
      };
  const x = orbit.x + Math.sin(bearing) * orbit.across;
  let y = orbit.y - Math.cos(bearing) * orbit.up;
  const [clearX, clearY] = [CLEARANCE_REM.x * rem, CLEARANCE_REM.y * rem];
  for (const box of covered) {
    if (x > box.left - clearX && x < box.right + clearX) y = Math.max(y, box.bottom + clearY);
  }
  return { x, y };
}
