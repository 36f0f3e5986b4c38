import { expect, it } from 'vitest';
import { Thumbs } from '../../../src/input/devices/thumbs.ts';
import { emptyReading } from '../../../src/input/reading.ts';

function read(thumbs: Thumbs) {
  const reading = emptyReading();
  thumbs.read(reading);
  return reading;
}

it('makes a stick wherever each thumb lands, until it lifts', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 70, y: 500 }, 'move');
  thumbs.down(2, { x: 300, y: 400 }, 'aim');
  thumbs.move(1, { x: 70, y: 300 });
  thumbs.move(2, { x: 348, y: 400 });
  const pushed = { move: { x: 0, y: -1 }, aim: { x: 1, y: 0 }, orbiting: false };
  expect(read(thumbs)).toMatchObject({ ...pushed, look: { x: 96, y: 0 } });
  expect(read(thumbs)).toMatchObject({ ...pushed, look: { x: 0, y: 0 } });
  thumbs.up(1);
  thumbs.up(2);
  expect(read(thumbs)).toEqual(emptyReading());
});

it('orbits with two fingers, while the other thumb goes on moving', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 70, y: 500 }, 'move');
  thumbs.move(1, { x: 170, y: 500 });
  thumbs.down(2, { x: 300, y: 300 }, 'aim');
  thumbs.down(3, { x: 300, y: 400 }, 'aim');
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
  thumbs.down(1, { x: 300, y: 300 }, 'aim');
  thumbs.down(2, { x: 300, y: 400 }, 'aim');
  thumbs.move(1, { x: 350, y: 300 });
  thumbs.move(2, { x: 350, y: 400 });
  thumbs.up(1);
  thumbs.up(2);
  expect(read(thumbs)).toMatchObject({ look: { x: 100, y: 0 }, orbiting: true });
  expect(read(thumbs)).toEqual(emptyReading());
});

it('zooms in as two fingers spread, and the one left behind pushes nothing', () => {
  const thumbs = new Thumbs();
  thumbs.down(1, { x: 100, y: 300 }, 'move');
  thumbs.down(2, { x: 100, y: 400 }, 'move');
  thumbs.move(2, { x: 100, y: 480 });
  expect(read(thumbs).zoomNotches).toBe(-2);
  thumbs.up(1);
  expect(read(thumbs)).toEqual(emptyReading());
});
