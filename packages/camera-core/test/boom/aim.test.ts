import { describe, expect, it } from 'vitest';
import {
  FRAME,
  boomLength,
  hero,
  offCentre,
  perspective,
  pitchOf,
  rigWith,
  start,
  vec,
  wait,
  yawOf,
} from '../play.ts';

/** A point on the aim of a hero at the origin who faces +X, from a muzzle 0.9 u up. */
const along = (pitch: number, units: number) => vec(units * Math.cos(pitch), 0.9 + units * Math.sin(pitch));
const wallBehind = (from, to, radius) => (to.x >= radius - 1 ? 1 : (from.x + 1 - radius) / (from.x - to.x));

describe.each(['chase', 'rigid'] as const)('%s, while aiming', (mode) => {
  function aiming(pitch: number, options = {}) {
    const rig = rigWith({ mode }, { heroRadius: 0.6, ...options });
    const subject = start(rig);
    rig.setAimPitch(pitch);
    wait(rig, subject, 1);
    return { rig, subject };
  }

  it.each([-1, -0.4, 0, 0.5, 1])('shows an aim of %d rad near the middle, and over the head', (pitch) => {
    const { rig } = aiming(pitch);
    const head = rig.worldToScreen(vec(0, 1.75));
    for (const units of [4, 10, 60]) {
      expect(offCentre(rig, along(pitch, units))).toBeLessThan(0.3);
      expect(rig.worldToScreen(along(pitch, units)).y).toBeLessThan(head.y);
    }
  });

  it('keeps up with a turn, a strafe and a jump in the same frame', () => {
    const { rig } = aiming(0);
    rig.update(hero({ yaw: 1, position: vec(0, 0.3, 0.2), grounded: false }), FRAME);
    const { eye, pivot } = perspective(rig);
    expect(yawOf(rig)).toBeCloseTo(1, 9);
    expect(pivot).toEqual(vec(0, 1.8, 0.2));
    expect(Math.atan2(eye.z - pivot.z, pivot.x - eye.x)).toBeCloseTo(1, 9);
  });

  it('comes in at a wall, and looks the same way as in the open', () => {
    const { rig } = aiming(0.2, { sweep: wallBehind });
    expect(boomLength(rig)).toBeLessThan(1);
    expect(pitchOf(rig)).toBeCloseTo(pitchOf(aiming(0.2).rig), 9);
  });

  it('shows through a hero who would hide the aim: with a wall behind, or the floor close ahead', () => {
    const wall = (from, to, radius) => wallBehind(vec(from.x + 0.9), vec(to.x + 0.9), radius);
    const floor = (from, to) => (to.y >= 0 ? 1 : from.y / (from.y - to.y));
    const opacity = (pitch, sweep) => perspective(aiming(pitch, { sweep }).rig).heroOpacity;
    expect([opacity(0, floor), opacity(-0.5, floor), opacity(0, wall)]).toEqual([
      1,
      expect.closeTo(0.3),
      expect.closeTo(0.3),
    ]);
  });

  it('blends back to the boom that the player had', () => {
    const { rig, subject } = aiming(0.8);
    rig.setAimPitch(undefined);
    let last = pitchOf(rig);
    wait(rig, subject, 1, () => {
      expect(Math.abs(pitchOf(rig) - last)).toBeLessThan(0.1);
      last = pitchOf(rig);
    });
    expect([pitchOf(rig), boomLength(rig)]).toEqual([expect.closeTo(0.291, 9), expect.closeTo(2.61, 9)]);
  });
});
