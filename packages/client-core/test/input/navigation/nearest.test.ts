import { expect, it } from 'vitest';
import { nearestInDirection } from '../../../src/input/navigation/nearest.ts';

const box = (left: number, top: number, width = 40) => ({ left, top, right: left + width, bottom: top + 40 });

it('steps to the neighbour in a grid, and nowhere at its edge', () => {
  const others = [box(0, 0), box(50, 0), box(100, 0), box(0, 50), box(100, 50)];
  const steps = [
    { x: 0, y: -1 },
    { x: -1, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  expect(steps.map((step) => nearestInDirection(box(50, 50), others, step))).toEqual([1, 3, 4, -1]);
});

it('keeps to its row past a nearer box in the next', () => {
  expect(nearestInDirection(box(0, 0), [box(50, 60), box(110, 0)], { x: 1, y: 0 })).toBe(1);
});

it('goes down from a small box onto a wide one', () => {
  expect(nearestInDirection(box(0, 0), [box(0, 100), box(0, 50, 400)], { x: 0, y: 1 })).toBe(1);
});
