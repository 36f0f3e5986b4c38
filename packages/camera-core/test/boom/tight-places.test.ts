import { describe, expect, it } from 'vitest';
import type { Sweep, Vec3 } from '../../src/index.ts';
import {
  boomLength,
  expectAt,
  FRAME,
  levelBoom,
  move,
  offCentre,
  perspective,
  pitchOf,
  rigWith,
  start,
  vec,
  wait,
  yawOf,
} from '../play.ts';

type Span = [number, number];
type Box = { x?: Span; y?: Span; z?: Span };

/** Sweeps a cube among boxes, which is a sphere but for the corners. A box has no end on an axis that it leaves out. */
function among(boxes: Box[]): Sweep {
  const hitOf = (box: Box, from: Vec3, to: Vec3, radius: number) => {
    let [enter, leave] = [0, 1];
    for (const axis of ['x', 'y', 'z'] as const) {
      const [low, high] = box[axis] ?? [-1e6, 1e6];
      const shares = [low - radius, high + radius].map((at) => (at - from[axis]) / (to[axis] - from[axis]));
      [enter, leave] = [Math.max(enter, Math.min(...shares)), Math.min(leave, Math.max(...shares))];
    }
    return enter < leave ? enter : 1;
  };
  return (from, to, radius) => Math.min(1, ...boxes.map((box) => hitOf(box, from, to, radius)));
}

function standAmong(mode: 'chase' | 'rigid', boxes: Box[]) {
  const rig = levelBoom(mode, {}, { sweep: among(boxes), heroRadius: 0.64 });
  return { rig, subject: start(rig) };
}

const wallAt = (x: number): Box => ({ x: [x - 0.1, x] });

describe('with a wall 0.6 u behind the hero', () => {
  it('chase starts above them, with them solid and in frame, and its heading unchanged', () => {
    const { rig, subject } = standAmong('chase', [wallAt(-0.6)]);
    const view = perspective(rig);
    expect(view.heroOpacity).toBe(1);
    expect(view.eye.x).toBeGreaterThanOrEqual(-0.3 - 1e-9);
    expect(yawOf(rig)).toBeCloseTo(0, 9);
    expect(offCentre(rig, view.pivot)).toBeLessThan(0.8);
    const first = { ...view.eye };
    wait(rig, subject, 2);
    expectAt(view.eye, first);
  });

  it('chase eases up, and settles back to the pitch that the player chose', () => {
    const boxes: Box[] = [];
    const { rig, subject } = standAmong('chase', boxes);
    rig.raise(0.2);
    wait(rig, subject, 3);
    boxes.push(wallAt(-0.6));
    rig.update(subject, FRAME);
    expect(pitchOf(rig)).toBeLessThan(0.22);
    wait(rig, subject, 0.8);
    expect(perspective(rig).heroOpacity).toBe(1);
    boxes.pop();
    wait(rig, subject, 4);
    expectAt(perspective(rig).eye, vec(-5 * Math.cos(0.2), 1.5 + 5 * Math.sin(0.2)), 1e-6);
  });

  it('rigid stays level, and fades them', () => {
    const { rig, subject } = standAmong('rigid', [wallAt(-0.6)]);
    wait(rig, subject, 1);
    expectAt(perspective(rig).eye, vec(-0.3, 1.5));
    expect(perspective(rig).heroOpacity).toBe(0);
  });

  it('chase stays level under a ceiling so low that no rise would show them', () => {
    const { rig, subject } = standAmong('chase', [wallAt(-0.6), { y: [2, 3] }]);
    wait(rig, subject, 1);
    expect(pitchOf(rig)).toBeCloseTo(0, 9);
  });

  it('chase ignores a radius that flutters as the hero is animated', () => {
    const { rig, subject } = standAmong('chase', [wallAt(-0.6)]);
    const first = { ...perspective(rig).eye };
    let frame = 0;
    wait(rig, subject, 3, () => rig.setHeroRadius(0.54 + 0.1 * Math.sin(frame++ / 20)));
    expectAt(perspective(rig).eye, first);
  });
});

it('chase rises into the corner of a wall and a ceiling, where there is most room', () => {
  const { rig } = standAmong('chase', [wallAt(-1.1), { y: [2.6, 3] }]);
  expectAt(perspective(rig).eye, vec(-0.8, 2.3), 0.05);
});

it('chase dips under a ceiling just over the head of the hero, and rigid does not', () => {
  const opacities = (['chase', 'rigid'] as const).map((mode) => {
    const rig = rigWith({ mode }, { sweep: among([{ y: [1.9, 3] }]), heroRadius: 0.64 });
    start(rig);
    return perspective(rig).heroOpacity;
  });
  expect(opacities).toEqual([1, 0]);
});

describe.each(['chase', 'rigid'] as const)('the %s eye', (mode) => {
  const post: Box = { x: [-2.4, -2], z: [-0.2, 0.2] };

  it.each<[string, Box[]]>([
    ['a post', [post]],
    ['a mast right behind the hero', [{ x: [-0.8, -0.4], z: [-0.2, 0.2] }]],
    ['a rail', [{ x: [-2.1, -2], y: [1.4, 1.6] }]],
    ['two posts', [post, { x: [-4.6, -4.4], z: [0, 0.2] }]],
  ])('stays out behind %s', (_, boxes) => {
    const { rig, subject } = standAmong(mode, boxes);
    wait(rig, subject, 1);
    expectAt(perspective(rig).eye, vec(-5, 1.5));
  });

  it('stops at a wall behind a post', () => {
    expect(boomLength(standAmong(mode, [post, wallAt(-3.5)]).rig)).toBeCloseTo(3.2, 9);
  });

  it.each<[string, Box]>([
    ['a thin wall', wallAt(-2)],
    ['the very end of a wall', { x: [-2.1, -2], z: [-0.01, 9] }],
    ['the very top of a wall', { x: [-2.1, -2], y: [0, 1.51] }],
    ['a wall 1.2 u wide', { x: [-2.1, -2], z: [-0.6, 0.6] }],
    ['a wall seen end on', { x: [-4, -2], z: [-0.1, 0.1] }],
  ])('comes in front of %s', (_, box) => {
    expect(boomLength(standAmong(mode, [box]).rig)).toBeCloseTo(1.7, 9);
  });

  it('comes in front of a post that it would be inside', () => {
    expect(boomLength(standAmong(mode, [{ ...post, x: [-5.2, -4.8] }]).rig)).toBeCloseTo(4.5, 9);
  });

  it('does not ease out through a post', () => {
    const boxes = [post, wallAt(-1.9)];
    const { rig, subject } = standAmong(mode, boxes);
    boxes.pop();
    wait(rig, subject, 1);
    expect(boomLength(rig)).toBeLessThanOrEqual(1.7 + 1e-9);
  });

  it('sweeps once a frame in the open', () => {
    let sweeps = 0;
    const rig = rigWith({ modes: [mode] }, { sweep: () => (sweeps++, 1), heroRadius: 0.64 });
    const subject = start(rig);
    sweeps = 0;
    move(rig, subject, vec(6), 1);
    expect(sweeps).toBe(60);
  });
});
