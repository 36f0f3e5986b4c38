import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectAt, FRAME, hero, move, offCentre, ortho, rigWith, SEEDED, start, vec, wait } from '../play.ts';

const DIRECTIONS = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);
const toward = (angle: number, length: number) => vec(Math.cos(angle) * length, 0, Math.sin(angle) * length);

describe('smoothing', () => {
  it('lags a steady run by its speed times the smooth time', () => {
    const rig = rigWith();
    const subject = start(rig);
    move(rig, subject, vec(6), 3);
    expect(subject.position.x - ortho(rig).focus.x).toBeCloseTo(0.72, 9);
    expect(rig.lag).toBeCloseTo(0.72, 9);
  });

  it('comes to rest on a hero who stops, without passing them', () => {
    const rig = rigWith();
    const subject = start(rig);
    move(rig, subject, vec(22), 1);
    wait(rig, subject, 2, () => expect(ortho(rig).focus.x).toBeLessThanOrEqual(subject.position.x));
    expectAt(ortho(rig).focus, subject.position);
  });

  it('leads by no more than a full aim', () => {
    const rig = rigWith();
    start(rig, { aim: { x: 30, z: -40 } });
    expectAt(ortho(rig).focus, vec(0.6 * 1.6875, 0, -0.8 * 1.6875));
  });

  it('holds its height in a jump, and follows a fall', () => {
    const rig = rigWith();
    const subject = start(rig, { position: vec(0, 4) });
    subject.grounded = false;
    move(rig, subject, vec(0, 3), 0.3, () => expect(ortho(rig).focus.y).toBe(4));
    subject.position.y = 1;
    wait(rig, subject, 2);
    expect(ortho(rig).focus.y).toBeCloseTo(1, 6);
  });

  it('snaps to the hero with no speed left, then eases the lead back in', () => {
    const rig = rigWith();
    move(rig, start(rig), vec(0, 0, 22), 1);
    const arrived = hero({ position: vec(50, 2, 9), aim: { x: 1, z: 0 } });
    rig.snap(arrived);
    expect(ortho(rig).focus).toEqual(vec(50, 2, 9));
    rig.update(arrived, FRAME);
    const phase = (2 / 0.12) * FRAME;
    expectAt(ortho(rig).focus, vec(50 + 1.6875 * (1 - (1 + phase) * Math.exp(-phase)), 2, 9));
  });

  it.each([
    [1920, 1080],
    [2560, 1080],
    [1440, 1080],
    [1080, 1920],
    [1440, 810],
    [360, 640],
  ])('keeps all of a dashing hero in the middle 90%% of %i×%i', (width, height) => {
    let furthest = 0;
    for (const way of DIRECTIONS) {
      for (const aim of DIRECTIONS) {
        const rig = rigWith({}, { viewport: { width, height } });
        const subject = start(rig, { aim: toward(aim, 1) });
        const measure = () => {
          const { x, z } = subject.position;
          const corners = [vec(x - 0.5, 0, z + 0.5), vec(x + 0.5, 1.75, z - 0.5)];
          furthest = Math.max(furthest, ...corners.map((corner) => offCentre(rig, corner)));
        };
        move(rig, subject, toward(way, 6), 0.6);
        move(rig, subject, toward(way, 22), 0.14, measure);
        move(rig, subject, toward(way, 6), 0.3, measure);
      }
    }
    expect(furthest).toBeLessThanOrEqual(0.9);
  });
});

describe('pixel snapping', () => {
  const run = fc.record({
    angle: fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180),
    // At 6.1198 u/s the camera trails by 23.5 art pixels, which is the hardest to round.
    speed: fc.constantFrom(0.3, 2.2, 6, 23.5 / 32 / 0.12, 22),
    climb: fc.constantFrom(0, 0.4),
  });
  const examples: [{ angle: number; speed: number; climb: number }][] = [
    [{ angle: 0, speed: 23.5 / 32 / 0.12, climb: 0 }],
  ];

  it('holds a steadily moving hero on one pixel', () => {
    const property = fc.property(run, ({ angle, speed, climb }) => {
      const rig = rigWith();
      const subject = start(rig, { position: vec(0.123, 0, 0.456), aim: { x: 0, z: 0.3 } });
      const velocity = { ...toward(angle, speed), y: climb * speed };
      const pixels = new Set<string>();
      move(rig, subject, velocity, 2);
      move(rig, subject, velocity, 2, () => pixels.add(JSON.stringify(rig.worldToScreen(subject.position))));
      expect(pixels.size).toBe(1);
    });
    fc.assert(property, { ...SEEDED, examples });
  });

  it('moves the ground in whole art pixels and never backward, from setting off to stopping', () => {
    const property = fc.property(run, ({ angle, speed }) => {
      const rig = rigWith();
      const subject = start(rig, { position: vec(0.123, 0, 0.456) });
      const velocity = toward(angle, speed);
      let before = rig.worldToScreen(vec());
      const check = () => {
        const now = rig.worldToScreen(vec());
        const backward = (now.x - before.x) * velocity.x > 1e-9 || (now.y - before.y) * velocity.z > 1e-9;
        expect({ backward, whole: now.x % 2 === 0 && now.y % 2 === 0 }).toEqual({
          backward: false,
          whole: true,
        });
        before = now;
      };
      move(rig, subject, velocity, 1, check);
      wait(rig, subject, 1, check);
      expect(rig.worldToScreen(subject.position)).toEqual({ x: 960, y: 540 });
    });
    fc.assert(property, SEEDED);
  });

  it('keeps the ground still while the hero jumps on the spot', () => {
    const rig = rigWith();
    const subject = start(rig, { position: vec(0.3, 1.01, 0.77), aim: { x: 0.2, z: 0.33 } });
    const ground = rig.worldToScreen(vec());
    subject.grounded = false;
    move(rig, subject, vec(0, 3.1), 0.35, () => expect(rig.worldToScreen(vec())).toEqual(ground));
  });
});
