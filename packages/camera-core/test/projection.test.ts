import { describe, expect, it } from 'vitest';
import { CAMERA_MODES } from '../src/index.ts';
import { expectAt, levelBoom, ortho, rigWith, start, vec } from './play.ts';

describe('the follow view', () => {
  it('draws a unit of ground at 64 px both ways, and a 1.75 u hero 64 to 96 px tall', () => {
    const rig = rigWith();
    start(rig);
    expect(rig.worldToScreen(vec())).toEqual({ x: 960, y: 540 });
    expect(rig.worldToScreen(vec(1, 0, -1))).toEqual({ x: 1024, y: 476 });
    const tall = 540 - rig.worldToScreen(vec(0, 1.75, 0)).y;
    expect(tall).toBeGreaterThanOrEqual(64);
    expect(tall).toBeLessThanOrEqual(96);
  });

  it.each([
    [1920, 1080],
    [1921, 937],
    [2560, 1440],
    [2563, 1441],
    [359, 641],
  ])(
    'at %i×%i, an art image drawn as the view says covers the screen and agrees with it',
    (width, height) => {
      const rig = rigWith({}, { viewport: { width, height } });
      start(rig, { position: vec(12.34, 5.6, -7.89) });
      const { art, scale, shear } = ortho(rig);
      for (const overhang of [
        -art.left,
        -art.top,
        art.left + art.width * scale - width,
        art.top + art.height * scale - height,
      ]) {
        expect(overhang + 0).toBeGreaterThanOrEqual(0);
        expect(overhang).toBeLessThan(scale);
      }
      const point = vec(13.777, 6.1, -9.123);
      const { x, y, z } = rig.snapToArtGrid(point, vec());
      const column = ((x - art.minX) / (art.maxX - art.minX)) * art.width;
      const row = ((z - shear * y - art.minZ) / (art.maxZ - art.minZ)) * art.height;
      expect(art.left + column * scale).toBeCloseTo(rig.worldToScreen(point).x, 6);
      expect(art.top + row * scale).toBeCloseTo(rig.worldToScreen(point).y, 6);
    },
  );
});

describe('the view from behind', () => {
  it('has +Z on the right at yaw 0, and 30° up at the top edge', () => {
    const rig = levelBoom('chase');
    start(rig);
    const edge = 5 * Math.tan(Math.PI / 6);
    const { x, y } = rig.worldToScreen(vec(0, 1.5 + edge, edge));
    expect(x).toBeCloseTo(960 + 540);
    expect(y).toBeCloseTo(0);
  });

  it('gives no place to what is behind the eye, and no ground to the sky', () => {
    const rig = levelBoom('chase');
    start(rig);
    expect(rig.worldToScreen(vec(-6, 1.5, 0))).toEqual({ x: NaN, y: NaN });
    expect(rig.screenToWorld({ x: 960, y: 100 })).toBeNull();
  });

  it('snaps nothing to the art grid', () => {
    expect(levelBoom('rigid').snapToArtGrid(vec(0.01, 0.02, 0.03), vec())).toEqual(vec(0.01, 0.02, 0.03));
  });
});

it.each(CAMERA_MODES)('screenToWorld undoes worldToScreen in %s', (mode) => {
  const rig = rigWith({ mode }, { viewport: { width: 1921, height: 937 } });
  start(rig, { position: vec(3, 2, -4), yaw: 0.7 });
  const point = vec(5, 2.5, -4.5);
  expectAt(rig.screenToWorld(rig.worldToScreen(point), point.y)!, point);
});
