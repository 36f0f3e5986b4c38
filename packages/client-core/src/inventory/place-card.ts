export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

const MARGIN_PIXELS = 6;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
const area = ({ width, height }: Size) => width * height;

function between(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

function overlap(a: Box, b: Box): Box {
  return between(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
}

/** What is left of `bounds` under, over, right of and left of the cell. */
function sidesOf(cell: Box, bounds: Box): Box[] {
  const [left, right] = [bounds.x + MARGIN_PIXELS, bounds.x + bounds.width - MARGIN_PIXELS];
  const [top, bottom] = [bounds.y + MARGIN_PIXELS, bounds.y + bounds.height - MARGIN_PIXELS];
  return [
    between(left, cell.y + cell.height + MARGIN_PIXELS, right, bottom),
    between(left, top, right, cell.y - MARGIN_PIXELS),
    between(cell.x + cell.width + MARGIN_PIXELS, top, right, bottom),
    between(left, top, cell.x - MARGIN_PIXELS, bottom),
  ].map((side) => overlap(side, bounds));
}

/**
 * Where a card goes: inside `bounds`, next to its cell and never on it. It takes the side that hides least of
 * `keepClear`. If no side has room, the box is smaller than the card.
 */
export function placeCard(card: Size, cell: Box, bounds: Box, keepClear: Box): Box {
  const choices = sidesOf(cell, bounds).map((side) => {
    const [width, height] = [Math.min(card.width, side.width), Math.min(card.height, side.height)];
    const x = clamp(cell.x, side.x, side.x + side.width - width);
    const y = clamp(cell.y, side.y, side.y + side.height - height);
    return { x, y, width, height };
  });
  const hidden = (box: Box) => area(overlap(box, keepClear));
  return choices.toSorted((a, b) => area(b) - area(a) || hidden(a) - hidden(b))[0]!;
}
