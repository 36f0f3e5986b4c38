import { STEP_MS } from '@tidewake/schema';
import { packTriangles } from '@tidewake/sim/internal';
import { expect, it } from 'vitest';
import { Mover } from '../../../sim/src/movers/mover.ts';
import { PoseHistory } from '../../src/realm/pose-history.ts';

/** Something that is at each of these x in turn, in patches 100 ms apart from 100 ms on. */
function historyOf(...xs: number[]) {
  const history = new PoseHistory();
  const position = { x: xs[0]!, y: 1, z: 2 };
  history.follow(position);
  for (const [index, x] of xs.entries()) {
    position.x = x;
    history.record(100 * (index + 1));
  }
  return { history, position, xAt: (seenMs: number) => history.seenAt(position, seenMs).x };
}

it('gives the place between two patches, as a screen drew it', () => {
  const { history, position } = historyOf(0, 1, 3);
  expect(history.seenAt(position, 275)).toEqual({ x: 2.5, y: 1, z: 2 });
});

it('has a move after a rest start at the patch before it', () => {
  const { xAt } = historyOf(0, 0, 0, 0, 4);
  expect([300, 400, 450, 500].map(xAt)).toEqual([0, 0, 2, 4]);
});

it('goes back no more than 600 ms, and never ahead', () => {
  const { xAt } = historyOf(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  expect([0, 5000].map(xAt)).toEqual([4, 10]);
});

it('gives the present place of what it has forgotten', () => {
  const { history, position, xAt } = historyOf(0, 1, 3);
  history.forget(position);
  expect(xAt(100)).toBe(3);
});

it('gives no place from a map that something has left, before the next patch or after it', () => {
  const { history, position, xAt } = historyOf(0, 1, 3);
  history.cut(position, { forgets: true });
  position.x = 50;
  expect(xAt(200)).toBe(50);
  history.record(400);
  expect(xAt(200)).toBe(50);
});

it('keeps its samples apart while it reuses those that have expired', () => {
  const { xAt } = historyOf(...Array.from({ length: 40 }, (_, index) => index), 39, 39, 50);
  expect([3700, 3850, 4100, 4200, 4250].map(xAt)).toEqual([36, 37.5, 39, 39, 44.5]);
});

it.each([
  { drawnTick: 59, x: 5.9 },
  { drawnTick: 62, x: 6.2 },
])(
  'has a rider at $x on a screen at tick $drawnTick, and not where their belt leaps back to',
  ({ drawnTick, x }) => {
    // It goes 0.1 u in each tick, and is back at 0 in tick 60.
    const poses = Array.from({ length: 61 }, (_, tick) => [tick / 10, 0, 0, 0, 0, 0, 1]).flat();
    const source = { node: 0, matrix: [] };
    const baked = { name: 'belt', durationTicks: 60, poses, jumps: [60], solids: packTriangles([]), source };
    const mover = new Mover(0, baked, undefined);
    const history = new PoseHistory();
    const position = { x: 5.5, y: 0, z: 0 };
    history.followRider(position, () => ({ mover, tick: 55 }));
    // A hero is two ticks behind the patch that tells of them.
    history.record(57 * STEP_MS);
    expect(history.seenAt(position, 57 * STEP_MS, drawnTick).x).toBeCloseTo(x);
  },
);
