import type { Point } from '../reading.ts';

export type Box = { left: number; right: number; top: number; bottom: number };

/** Staying in the same row or column matters this much more than being close. */
const OFF_LINE_COST = 4;

/** The index of the box that a step from `from` along one screen axis should land on, or -1. */
export function nearestInDirection(from: Box, boxes: readonly Box[], direction: Point): number {
  const along = direction.x === 0 ? vertical : horizontal;
  const across = direction.x === 0 ? horizontal : vertical;
  const sign = direction.x + direction.y;
  const costs = boxes.map((box) => {
    const edge = along(from)[sign > 0 ? 1 : 0];
    if ((middle(along(box)) - edge) * sign <= 0) return Infinity;
    const offCentre = Math.abs(middle(across(box)) - middle(across(from)));
    return gap(along(from), along(box)) + gap(across(from), across(box)) * OFF_LINE_COST + offCentre / 100;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

type Span = [start: number, end: number];

const horizontal = (box: Box): Span => [box.left, box.right];
const vertical = (box: Box): Span => [box.top, box.bottom];
const middle = ([start, end]: Span) => (start + end) / 2;
const gap = (a: Span, b: Span) => Math.max(0, a[0] - b[1], b[0] - a[1]);
