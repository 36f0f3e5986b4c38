import { expect, it } from 'vitest';
import { AimingButtons } from '../../../src/input/devices/aiming-buttons.ts';
import { KeptAim } from '../../../src/input/devices/kept-aim.ts';
import { emptyReading } from '../../../src/input/reading.ts';
import { InputRouter } from '../../../src/input/input-router.ts';

function touchButton({ atOnce = false } = {}) {
  const actions = { throw: { title: 'Throw', keyboard: [], pad: [], aimed: true } };
  const router = new InputRouter(() => ({ actions, keyboard: {}, pad: {} }));
  const keptAim = new KeptAim();
  const buttons = new AimingButtons(router, keptAim);
  buttons.down(1, { x: 300, y: 600 }, 'throw', { atOnce });

  function frame(dtSeconds = 1 / 60) {
    const reading = emptyReading();
    buttons.read(reading, dtSeconds);
    const down = router.buttons.isDown('throw');
    router.buttons.endFrame();
    return { down, aim: keptAim.step(down, dtSeconds), look: reading.look, aiming: buttons.aimingAction };
  }
  return { buttons, frame };
}

it('acts only once the drag has given a direction, and follows the thumb', () => {
  const { buttons, frame } = touchButton();
  buttons.move(1, { x: 295, y: 600 });
  expect(frame()).toMatchObject({ down: false, aim: { x: 0, y: 0 }, aiming: undefined });
  buttons.move(1, { x: 240, y: 600 });
  expect(frame()).toMatchObject({ down: true, aim: { x: -1, y: 0 }, aiming: 'throw' });
  buttons.move(1, { x: 300, y: 540 });
  expect(frame()).toMatchObject({ down: true, aim: { x: 0, y: -1 } });
  buttons.move(1, { x: 302, y: 601 });
  expect(frame().aim).toEqual({ x: 0, y: -1 });
  buttons.up(1);
  expect(frame()).toMatchObject({ down: false, aim: { x: 0, y: -1 }, aiming: undefined });
});

it('acts once, the way of the flick, for a flick between two frames', () => {
  const { buttons, frame } = touchButton();
  buttons.move(1, { x: 240, y: 600 });
  buttons.up(1);
  expect(frame()).toMatchObject({ down: true, aim: { x: -1, y: 0 } });
  expect(frame().down).toBe(false);
});

it('acts for a tap as it ends, and for a still thumb after 0.2 s', () => {
  const tapped = touchButton();
  tapped.buttons.up(1);
  expect([tapped.frame().down, tapped.frame().down]).toEqual([true, false]);
  const held = touchButton();
  expect([0.15, 0.06, 1].map((seconds) => held.frame(seconds).down)).toEqual([false, true, true]);
});

it('does nothing for a touch that the browser takes away', () => {
  const { buttons, frame } = touchButton();
  buttons.cancel(1);
  expect(frame(1).down).toBe(false);
});

it('from behind, acts at once and turns the view by the drag', () => {
  const { buttons, frame } = touchButton({ atOnce: true });
  expect(frame().down).toBe(true);
  buttons.move(1, { x: 270, y: 600 });
  expect(frame().look).toEqual({ x: -60, y: 0 });
  expect(frame().look).toEqual({ x: 0, y: 0 });
});
