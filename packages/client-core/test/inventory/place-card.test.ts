import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Box, placeCard } from '../../src/inventory/place-card.ts';

const NOTHING = { x: 0, y: 0, width: 0, height: 0 };
const HEADER = 60;

const range = (min: number, max: number) => fc.integer({ min, max });
const gap = (a: Box, b: Box) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

function boxIn(bounds: Box, most: number) {
  return fc.tuple(range(20, most), range(20, most)).chain(([width, height]) =>
    fc.record({
      x: range(0, bounds.width - width),
      y: range(bounds.y, bounds.y + bounds.height - height),
      width: fc.constant(width),
      height: fc.constant(height),
    }),
  );
}

function scenes(leastWidth: number, mostCard: { width: number; height: number }) {
  const heights = fc.oneof(range(280, 400), range(280, 2200));
  return fc
    .tuple(fc.oneof(range(leastWidth, 900), range(leastWidth, 3900)), heights)
    .chain(([width, height]) => {
      const bounds = { x: 0, y: HEADER, width, height: height - HEADER };
      return fc.record({
        card: fc.record({ width: range(100, mostCard.width), height: range(40, mostCard.height) }),
        cell: boxIn(bounds, 60),
        bounds: fc.constant(bounds),
        doll: boxIn(bounds, 200),
      });
    });
}

describe("a card's place", () => {
  it('is on screen, next to its cell and never on it, whatever their sizes', () => {
    const property = fc.property(scenes(280, { width: 700, height: 700 }), ({ card, cell, bounds, doll }) => {
      const box = placeCard(card, cell, bounds, doll);
      expect(gap(box, cell)).toBe(6);
      expect(box.width * box.height).toBeGreaterThan(0);
      expect(box.x).toBeGreaterThanOrEqual(0);
      expect(box.y).toBeGreaterThanOrEqual(HEADER);
      expect(box.x + box.width).toBeLessThanOrEqual(bounds.width);
      expect(box.y + box.height).toBeLessThanOrEqual(HEADER + bounds.height);
    });
    fc.assert(property, { seed: 10, numRuns: 1000 });
  });

  it('holds a whole card of 320 by 200 on any screen from 740 by 280', () => {
    const property = fc.property(scenes(740, { width: 320, height: 200 }), ({ card, cell, bounds, doll }) => {
      expect(placeCard(card, cell, bounds, doll)).toMatchObject(card);
    });
    fc.assert(property, { seed: 10, numRuns: 500 });
  });

  it('is under the cell, unless that would hide the doll', () => {
    const card = { width: 200, height: 100 };
    const cell = { x: 300, y: 300, width: 40, height: 40 };
    const bounds = { x: 0, y: 0, width: 800, height: 600 };
    expect(placeCard(card, cell, bounds, NOTHING)).toMatchObject({ x: 300, y: 346 });
    const doll = { x: 300, y: 350, width: 100, height: 214 };
    expect(placeCard(card, cell, bounds, doll)).toMatchObject({ x: 300, y: 194 });
  });
});
