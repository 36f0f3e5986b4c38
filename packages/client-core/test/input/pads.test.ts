import { expect, it } from 'vitest';
import { Pads, type PadState } from '../../src/input/pads.ts';

function pad(axes: number[], down: number[] = [], changes: Partial<PadState> = {}): PadState {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
  return { index: 0, mapping: 'standard', axes, buttons, ...changes };
}

it('finds a pad that is plugged in at any time, and lets go when it is pulled out', () => {
  const pads = new Pads();
  pads.poll([null, null]);
  pads.poll([null, pad([1, 0, 0, -1], [2], { index: 1 })]);
  expect(pads).toMatchObject({ left: { x: 1, y: 0 }, right: { x: 0, y: -1 }, pressed: [2], inUse: true });
  pads.poll([null, null]);
  expect(pads).toMatchObject({ left: { x: 0, y: 0 }, released: [2], inUse: false });
});

it('reports a held button as pressed once', () => {
  const pads = new Pads();
  const presses = [[0], [0], [0, 1]].map((down) => (pads.poll([pad([], down)]), pads.pressed));
  expect(presses).toEqual([[0], [], [1]]);
});

it('is not in use for a drifting stick, and an idle pad does not mask a busy one', () => {
  const pads = new Pads();
  pads.poll([pad([0.1, -0.1])]);
  expect(pads.inUse).toBe(false);
  pads.poll([pad([-1, 0]), pad([0.1, -0.1], [], { index: 1 })]);
  expect(pads.left).toEqual({ x: -1, y: 0 });
});

it('ignores the axes of an unknown device until one of its buttons is pressed', () => {
  const pads = new Pads();
  const pushes = [[], [0], []].map((down) => (pads.poll([pad([-1, 0], down, { mapping: '' })]), pads.left.x));
  expect(pushes).toEqual([0, -1, -1]);
});
