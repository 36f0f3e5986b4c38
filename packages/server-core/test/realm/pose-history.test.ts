import { expect, it } from 'vitest';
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
