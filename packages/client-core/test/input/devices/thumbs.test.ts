import { describe, expect, it } from 'vitest';
import { Thumbs, pinchSpanAt } from '../../../src/input/devices/thumbs.ts';
import { emptyReading } from '../../../src/input/reading.ts';

const ABOVE = { timeMs: 0, pinchSpan: 0 };
const BEHIND = { timeMs: 0, pinchSpan: 375 };

function read(thumbs: Thumbs, { attacking = false, dtSeconds = 1 / 60 } = {}) {
  const reading = emptyReading();
  thumbs.read(reading, { attacking, dtSeconds });
  return reading;
}

it('makes a stick wherever each thumb lands, until it lifts', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 70, y: 500 }, 'move', ABOVE);
  thumbs.down(2, { x: 300, y: 400 }, 'aim', ABOVE);
  thumbs.move(1, { x: 70, y: 300 });
  thumbs.move(2, { x: 348, y: 400 });
  const pushed = { move: { x: 0, y: -1 }, aim: { x: 1, y: 0 }, orbiting: false };
  expect(read(thumbs)).toMatchObject({ ...pushed, look: { x: 96, y: 0 } });
  expect(read(thumbs)).toMatchObject({ ...pushed, look: { x: 0, y: 0 } });
  thumbs.up(1);
  thumbs.up(2);
  expect(read(thumbs)).toEqual({ ...emptyReading(), aim: { x: 1, y: 0 } });
});

it('orbits with two fingers, while the other thumb goes on moving', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 70, y: 500 }, 'move', ABOVE);
  thumbs.move(1, { x: 170, y: 500 });
  thumbs.down(2, { x: 300, y: 300 }, 'aim', ABOVE);
  thumbs.down(3, { x: 300, y: 400 }, 'aim', ABOVE);
  thumbs.move(2, { x: 350, y: 300 });
  thumbs.move(3, { x: 350, y: 400 });
  const expected = {
    move: { x: 1, y: 0 },
    aim: { x: 0, y: 0 },
    look: { x: 100, y: 0 },
    orbiting: true,
    zoomNotches: 0,
  };
  expect(read(thumbs)).toEqual(expected);
});

it('still orbits when both fingers lift before the frame that reads their travel', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 300, y: 300 }, 'aim', ABOVE);
  thumbs.down(2, { x: 300, y: 400 }, 'aim', ABOVE);
  thumbs.move(1, { x: 350, y: 300 });
  thumbs.move(2, { x: 350, y: 400 });
  thumbs.up(1);
  thumbs.up(2);
  expect(read(thumbs)).toMatchObject({ look: { x: 100, y: 0 }, orbiting: true });
  expect(read(thumbs)).toEqual(emptyReading());
});

it('zooms in as two fingers spread, and the one left behind pushes nothing', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 100, y: 300 }, 'move', ABOVE);
  thumbs.down(2, { x: 100, y: 400 }, 'move', ABOVE);
  thumbs.move(2, { x: 100, y: 480 });
  expect(read(thumbs).zoomNotches).toBe(-2);
  thumbs.up(1);
  expect(read(thumbs)).toEqual(emptyReading());
});

describe('a finger on each side of the hero', () => {
  function land(second = BEHIND) {
    const thumbs = new Thumbs();
    thumbs.down(1, { x: 300, y: 170 }, 'move', { ...second, timeMs: 0 });
    thumbs.down(2, { x: 450, y: 170 }, 'aim', second);
    return thumbs;
  }

  it.each([
    ['spread', -40, 40, -2],
    ['close', 40, -40, 2],
    ['spread unevenly', -20, 60, -2],
  ])('zoom as they %s, and never move or turn the hero', (_, left, right, notches) => {
    const thumbs = land();
    let zoomed = 0;
    for (let step = 1; step <= 20; step++) {
      thumbs.move(1, { x: 300 + (left * step) / 20, y: 170 });
      thumbs.move(2, { x: 450 + (right * step) / 20, y: 170 });
      const { move, look, orbiting, zoomNotches } = read(thumbs);
      expect([move, orbiting ? 0 : look.x]).toEqual([{ x: 0, y: 0 }, 0]);
      zoomed += zoomNotches;
    }
    expect(zoomed).toBeCloseTo(notches, 9);
  });

  it('are two sticks when one pushes forward, and lose no travel to the doubt', () => {
    const thumbs = land();
    thumbs.move(2, { x: 460, y: 170 });
    read(thumbs);
    thumbs.move(1, { x: 300, y: 110 });
    expect(read(thumbs)).toMatchObject({ move: { x: 0, y: -1 }, look: { x: 20, y: 0 }, orbiting: false });
  });

  it.each([
    ['land half a second apart', { ...BEHIND, timeMs: 500 }],
    ['land too far apart', { ...BEHIND, pinchSpan: 140 }],
    ['have nothing to zoom', ABOVE],
  ])('are two sticks, even moving apart, when they %s', (_, landing) => {
    const thumbs = land(landing);
    thumbs.move(1, { x: 240, y: 170 });
    thumbs.move(2, { x: 510, y: 170 });
    expect(read(thumbs)).toMatchObject({ move: { x: -1, y: 0 }, look: { x: 120, y: 0 }, zoomNotches: 0 });
  });
});

describe('two fingers that land together on an upright phone', () => {
  function drag(left: [number, number], right: [number, number], leftBy: number, rightBy: number) {
    const thumbs = new Thumbs();
    for (const [id, [x, y]] of [left, right].entries()) {
      const pinchSpan = pinchSpanAt({ x, y }, { width: 390, height: 664 });
      thumbs.down(id, { x, y }, id === 0 ? 'move' : 'aim', { timeMs: 0, pinchSpan });
    }
    thumbs.move(0, { x: left[0] + leftBy, y: left[1] });
    thumbs.move(1, { x: right[0] + rightBy, y: right[1] });
    return read(thumbs);
  }

  it.each([
    [-48, 0],
    [48, 0],
    [0, -48],
    [0, 48],
    [-48, 48],
    [48, -48],
  ])('move and look from the sticks, dragged sideways by %i and %i px', (left, right) => {
    const expected = { move: { x: left / 48 }, look: { x: right * 2 }, orbiting: false, zoomNotches: 0 };
    expect(drag([80, 444], [310, 444], left, right)).toMatchObject(expected);
  });

  it.each([200, 444])('are sticks when only one moves, however close they are at y = %i', (y) => {
    expect(drag([160, y], [230, y], -48, 0)).toMatchObject({ move: { x: -1 }, zoomNotches: 0 });
  });

  it('pinch when they are close, or above the sticks', () => {
    expect(drag([160, 444], [230, 444], -40, 40).zoomNotches).toBe(-2);
    expect(drag([80, 300], [310, 300], 40, -40).zoomNotches).toBe(2);
  });
});

describe('the aim of a thumb that has lifted', () => {
  function aimLeftAndLift() {
    const thumbs = new Thumbs();
    thumbs.down(1, { x: 500, y: 200 }, 'aim', ABOVE);
    thumbs.move(1, { x: 440, y: 200 });
    thumbs.up(1);
    return thumbs;
  }

  it('lasts from one attack to the next, and 1.5 s past the last', () => {
    const thumbs = aimLeftAndLift();
    for (let swing = 0; swing < 5; swing++) {
      read(thumbs, { dtSeconds: 1 });
      expect(read(thumbs, { attacking: true }).aim).toEqual({ x: -1, y: 0 });
    }
    read(thumbs, { dtSeconds: 1.5 });
    expect(read(thumbs, { attacking: true }).aim).toEqual({ x: 0, y: 0 });
  });

  it('ends at the next touch on its side', () => {
    const thumbs = aimLeftAndLift();
    thumbs.down(2, { x: 500, y: 200 }, 'aim', ABOVE);
    expect(read(thumbs).aim).toEqual({ x: 0, y: 0 });
  });
});
