import { describe, expect, it } from 'vitest';
import { CAMERA_MODES, CameraRig, parseCameraConfig, type CameraMode } from '../src/index.ts';
import { distance, expectAt, FRAME, hero, move, ortho, placeOf, rigWith, start, vec, wait } from './play.ts';

function namesIn(value: unknown, seen = new Set<unknown>()): string[] {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  const methods =
    Array.isArray(value) || prototype === Object.prototype ? [] : Object.getOwnPropertyNames(prototype);
  return [...methods, ...Object.entries(value).flatMap(([key, part]) => [key, ...namesIn(part, seen)])];
}

function placedAt(mode: CameraMode, subject = hero()) {
  const rig = rigWith({ mode });
  rig.update(subject, FRAME);
  return rig;
}

it('has no mode, key, method or field that takes the view off the hero', () => {
  const rig = rigWith();
  start(rig);
  const words = namesIn(rig).flatMap((name) => name.split(/(?=[A-Z])/));
  expect(CAMERA_MODES).toEqual(['follow', 'chase', 'rigid']);
  expect(words).toEqual(expect.arrayContaining(['orbit', 'Stiffness', 'Pitch']));
  expect(
    words.filter((word) => /^(free|pan(ning)?$|spectat|cutscene|cinemat|detach|fly|shake)/i.test(word)),
  ).toEqual([]);
});

describe.each(CAMERA_MODES)('the %s camera', (mode) => {
  it('is already in place when switched to', () => {
    const switched = rigWith({ mode: mode === 'follow' ? 'chase' : 'follow' });
    const allAlong = rigWith({ mode });
    for (const rig of [switched, allAlong]) move(rig, start(rig, { yaw: 1 }), vec(6, 1, 2), 0.4);
    switched.mode = mode;
    expect(switched.view).toEqual(allAlong.view);
  });

  it('keeps nothing of the past after a snap, even one made in another mode', () => {
    const rig = rigWith({ mode: mode === 'follow' ? 'chase' : 'follow' });
    move(rig, start(rig), vec(22, 9, 3), 0.51, () => rig.orbit(9, 2));
    const arrived = hero({ position: vec(80, 3, -40), yaw: 2 });
    const fresh = placedAt(mode, arrived);
    rig.snap(arrived);
    rig.mode = mode;
    expect(rig.view).toEqual(fresh.view);
    for (const each of [rig, fresh]) move(each, { ...arrived }, vec(1, 1, 6), 0.2);
    expect(rig.view).toEqual(fresh.view);
  });

  it.each([0, -1, NaN])('does not change for a dt of %f', (dt) => {
    const rig = placedAt(mode);
    const before = JSON.stringify(rig.view);
    rig.update(hero({ position: vec(5, 5, 5), yaw: 1 }), dt);
    expect(JSON.stringify(rig.view)).toBe(before);
  });

  it.each([30, Infinity])('lands on the target after a dt of %f', (dt) => {
    const rig = rigWith({ mode });
    move(rig, start(rig), vec(6, 3), 1);
    const far = hero({ position: vec(100, 2, -60), yaw: 2, aim: { x: 1, z: 0 } });
    rig.update(far, dt);
    expectAt(placeOf(rig), placeOf(placedAt(mode, far)));
  });

  it.each([NaN, Infinity, -Infinity, 1e308])('skips a subject with %f in it, and carries on', (bad) => {
    const [rig, spared] = [placedAt(mode), placedAt(mode)];
    const faults = [
      { position: vec(0, bad) },
      { velocity: vec(bad) },
      { yaw: bad },
      { aim: { x: 0, z: bad } },
    ];
    for (const fault of faults) rig.update(hero(fault), FRAME);
    expect(rig.view).toEqual(spared.view);
    for (const each of [rig, spared]) move(each, hero(), vec(6), 0.2);
    expect(rig.view).toEqual(spared.view);
  });

  it('owes a snap to nowhere to the next good subject', () => {
    const rig = placedAt(mode);
    rig.snap(hero({ position: vec(NaN) }));
    expect(rig.view).toEqual(placedAt(mode).view);
    rig.update(hero({ position: vec(70) }), FRAME);
    expect(rig.view).toEqual(placedAt(mode, hero({ position: vec(70) })).view);
  });

  it('reuses its view, and neither changes nor keeps the subject', () => {
    const rig = placedAt(mode);
    const parts = () => [rig.view, ...Object.values(rig.view).filter((part) => typeof part === 'object')];
    const before = parts();
    const subject = hero({ position: Object.freeze(vec(3)), aim: Object.freeze({ x: 5, z: 0 }) });
    rig.snap(Object.freeze(subject));
    rig.update(subject, FRAME);
    for (const [index, part] of parts().entries()) expect(part).toBe(before[index]);
    expect(parts()).not.toContain(subject.position);
  });

  it('cannot be left when it is the only one listed', () => {
    const other = mode === 'follow' ? 'chase' : 'follow';
    const rig = rigWith({ modes: [mode] }, { mode: other });
    for (const wanted of CAMERA_MODES) {
      rig.mode = wanted;
      expect(rig.mode).toBe(mode);
    }
  });

  it('takes over, in place, when a new config lists it alone', () => {
    const rig = rigWith({ modes: [mode === 'follow' ? 'chase' : 'follow'] });
    const subject = start(rig, { position: vec(40, 1, 2) });
    rig.setConfig(parseCameraConfig({ modes: [mode] }).config);
    expect(rig.view).toEqual(placedAt(mode, subject).view);
  });
});

describe('the follow camera in a rig', () => {
  it('eases over any distance that is not a snap', () => {
    const rig = placedAt('follow');
    rig.update(hero({ position: vec(1000) }), FRAME);
    expect(distance(ortho(rig).focus, vec())).toBeLessThan(20);
  });

  it('is deaf to orbit and zoom, and alone never sweeps the world', () => {
    const rig = rigWith({ modes: ['follow'] }, { sweep: () => expect.unreachable() });
    wait(rig, start(rig), 0.5, () => (rig.orbit(50, 50), rig.zoom(1)));
    expect(rig.view).toEqual(placedAt('follow').view);
  });

  it('rescales at once on a resize, and ignores a viewport with no area', () => {
    const rig = new CameraRig({ config: parseCameraConfig({}).config, viewport: { width: 0, height: 0 } });
    start(rig);
    rig.resize({ width: 2560, height: 1440 });
    rig.resize({ width: 0, height: NaN });
    expect(rig.worldToScreen(vec(1))).toEqual({ x: 1280 + 96, y: 720 });
  });

  it('takes a new config from the next frame', () => {
    const rig = rigWith();
    const subject = start(rig);
    rig.setConfig(parseCameraConfig({ followSmoothTime: 0.25 }).config);
    move(rig, subject, vec(6), 5);
    expect(rig.lag).toBeCloseTo(1.5, 6);
  });
});
