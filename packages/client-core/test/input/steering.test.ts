import { CameraRig, parseCameraConfig, type CameraMode } from '@tidewake/camera-core';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/bindings/actions.ts';
import { Buttons } from '../../src/input/buttons.ts';
import { emptyReading, type Reading } from '../../src/input/reading.ts';
import { Steering } from '../../src/input/steering.ts';

const FRAME = 1 / 60;

function player(mode: CameraMode, { yaw = 0, life = 'alive', sensitivity = 1, invertY = false } = {}) {
  const { config } = parseCameraConfig({ mode, chase: { distance: 5, pitch: 0 } });
  const rig = new CameraRig({ config, viewport: { width: 1920, height: 1080 } });
  const still = { x: 0, y: 0, z: 0 };
  const hero = { position: still, velocity: still, aim: still, grounded: true, yaw, life };
  const steering = new Steering(rig, ['jump', 'dash', 'attack']);
  const round = { isAiming: false };
  rig.update(hero, FRAME);

  function frame(reading: Partial<Reading> = {}, ...held: Action[]) {
    const buttons = new Buttons();
    for (const action of held) buttons.press(action, action);
    const feel = { sensitivity, invertY };
    const intent = steering.step({
      reading: { ...emptyReading(), ...reading },
      buttons,
      hero,
      feel,
      dtSeconds: FRAME,
      ...round,
    });
    rig.update(hero, FRAME);
    return intent;
  }
  function view() {
    if (rig.view.kind !== 'perspective') throw new Error('Expected a view from behind');
    return rig.view;
  }
  return { rig, hero, frame, view, round, steering };
}

const near = (x: number, z: number) => ({ x: expect.closeTo(x, 9), z: expect.closeTo(z, 9) });
const facing = (yaw: number) => near(Math.cos(yaw), -Math.sin(yaw));

describe('in the follow view', () => {
  it('moves up the screen along -Z, and no faster on a diagonal', () => {
    const { frame } = player('follow', { yaw: 2 });
    expect(frame({}, 'forward').move).toEqual(near(0, -1));
    expect(frame({}, 'back', 'right').move).toEqual(near(Math.SQRT1_2, Math.SQRT1_2));
    expect(frame({ move: { x: 1, y: 0 } }, 'right').move).toEqual(near(1, 0));
    expect(frame({ move: { x: 0.3, y: 0 } }, 'left', 'right').move).toEqual(near(0.3, 0));
  });

  it('passes on the aim and the buttons', () => {
    expect(player('follow').frame({ aim: { x: 0.25, y: -0.5 } }, 'jump', 'attack')).toMatchObject({
      aim: { x: 0.25, z: -0.5 },
      jump: true,
      dash: false,
      attack: true,
    });
  });
});

describe.each(['chase', 'rigid'] as const)('in the %s view', (mode) => {
  it('moves relative to the facing, and keeps it while strafing', () => {
    const { frame } = player(mode, { yaw: Math.PI / 2 });
    expect(frame({}, 'forward').move).toEqual(near(0, -1));
    expect(frame({}, 'right')).toMatchObject({ move: near(1, 0), aim: near(0, -1) });
  });

  it('turns right by 0.004 rad a pixel, times the sensitivity', () => {
    expect(player(mode, { sensitivity: 2 }).frame({ look: { x: 100, y: 0 } }).aim).toEqual(facing(-0.8));
  });

  it('turns 3 rad/s by key', () => {
    expect(player(mode).frame({}, 'turnLeft').aim).toEqual(facing(3 * FRAME));
  });

  it.each([false, true])('pitches by 0.003 rad a pixel (invert Y: %s)', (invertY) => {
    const { rig, frame, view } = player(mode, { invertY });
    frame({ look: { x: 0, y: 100 } });
    rig.mode = 'rigid';
    expect(view().forward.y).toBeCloseTo(Math.sin(invertY ? 0.3 : -0.3), 9);
  });

  it.each([
    ['the orbit button is held', 'alive', false, ['orbit']],
    ['two fingers are down', 'alive', true, []],
    ['the hero is down', 'downed', false, []],
  ] as const)('swings the camera and not the hero while %s', (_, life, orbiting, held) => {
    const { rig, frame, view } = player(mode, { life });
    expect(frame({ look: { x: 100, y: 0 }, orbiting }, ...held).aim).toEqual(facing(0));
    rig.mode = 'rigid';
    expect(view().forward).toMatchObject(facing(-0.4));
  });

  it('zooms 0.8 u for a notch, over a few frames, and 40 u/s for a held key', () => {
    const { frame, view } = player(mode);
    frame({ zoomNotches: 1 });
    expect(view().eye.x).toBeGreaterThan(-5.4);
    for (let count = 0; count < 60; count++) frame();
    expect(view().eye.x).toBeCloseTo(-5.8, 5);
    frame({}, 'zoomIn');
    expect(view().eye.x).toBeCloseTo(-5.8 + 40 * FRAME, 5);
  });

  it("takes up the hero's facing on coming back from the follow view", () => {
    const { rig, hero, frame } = player(mode);
    frame({ look: { x: 100, y: 0 } });
    rig.mode = 'follow';
    frame();
    hero.yaw = 2;
    rig.mode = mode;
    expect(frame().aim).toEqual(facing(2));
  });
});

it.each([
  ['chase', 25],
  ['rigid', 30],
] as const)('in %s, a 10 px then a 20 px move have turned the hero by %i px', (mode, pixels) => {
  const { frame } = player(mode);
  frame({ look: { x: 10, y: 0 } });
  expect(frame({ look: { x: 20, y: 0 } }).aim).toEqual(facing(-0.004 * pixels));
});

describe('while looking aims', () => {
  it('pitches the aim at once and up to 1 rad, and strafes without turning', () => {
    const { frame, round } = player('chase');
    round.isAiming = true;
    expect(frame({ look: { x: 0, y: -100 } }, 'right')).toMatchObject({
      aimPitch: expect.closeTo(0.3, 9),
      aim: facing(0),
      move: near(0, 1),
    });
    expect(frame({ look: { x: 0, y: 5000 } }).aimPitch).toBe(-1);
  });

  it('tells a level aim from no aim at all, also on the wire', () => {
    const { frame, round } = player('chase');
    round.isAiming = true;
    expect(Math.fround(frame().aimPitch)).toBeGreaterThan(0);
  });

  it('levels the aim at a respawn and when it ends, and then leaves the pitch to features', () => {
    const { frame, round, steering } = player('rigid');
    const lookUp = () => frame({ look: { x: 0, y: -100 } }).aimPitch;
    round.isAiming = true;
    lookUp();
    steering.forgetHeading();
    expect([frame().aimPitch, lookUp()]).toEqual([expect.closeTo(0, 6), expect.closeTo(0.3, 9)]);
    round.isAiming = false;
    expect([lookUp(), lookUp()]).toEqual([0, undefined]);
  });
});
