import { NO_MOVER } from '@tidewake/schema';
import { describe, expect, it } from 'vitest';
import { canSee, clearShare, floorUnder, perMap, bindMap } from '../../src/index.ts';
import { NO_SWITCHES, isMoverMovingNear, isNearMover, settleHero } from '../../src/internal.ts';
import { FLOOR, box, heroAt } from '../collision/levels.ts';
import { moverOf, play, sceneOf, toAndFro } from './scenes.ts';

const DECK = box([0, -0.2, 0], [4, 0.2, 4]);
const ferry = (y = 2) => moverOf(DECK, 8, (time) => ({ at: [3 * toAndFro(time, 4), y, 0] }));
const lift = (speed: number) => moverOf(DECK, 4, (time) => ({ at: [0, 1 + speed * toAndFro(time, 2), 0] }));
const turntable = (y = 1) =>
  moverOf(DECK, 4, (time) => ({ at: [0, y, 0], turn: [0, (time * Math.PI) / 2, 0] }));

function aboard(movers, at, faces = FLOOR, options = {}) {
  const [scene, hero] = [sceneOf(faces, movers, options), heroAt(at)];
  settleHero(hero, scene);
  return { scene, hero };
}
const near = (x: number, y: number, z: number) => ({
  x: expect.closeTo(x, 2),
  y: expect.closeTo(y, 2),
  z: expect.closeTo(z, 2),
});

describe('a rider', () => {
  it('goes 3 u in a second on a ferry, and keeps their place on it for ten trips', () => {
    const { scene, hero } = aboard([ferry()], { x: 1, y: 2 });
    expect(play(hero, scene, 30).at(-1)).toMatchObject({ ...near(4, 2, 0), mover: 0 });
    expect(play(hero, scene, 2400).at(-1)).toMatchObject(near(4, 2, 0));
  });

  it.each([3, 59])('stays on a lift at %i u/s, up and down, which is no stairs', (speed) => {
    const { scene, hero } = aboard([lift(speed)], { y: 1 });
    play(hero, scene, 120).forEach((step, tick) => {
      const y = 1 + speed * toAndFro((tick + 1) / 30, 2);
      expect(step).toMatchObject({ ...near(0, y, 0), grounded: true, isOnStairs: false });
    });
  });

  it.each([1, 0])('is taken round and turned by a turntable %i u above the floor', (y) => {
    const { scene, hero } = aboard([turntable(y)], { x: 1.5, y });
    expect(play(hero, scene, 30).at(-1)).toMatchObject(near(0, y, -1.5));
    expect(hero.yaw).toBeCloseTo(Math.PI / 2, 3);
  });

  it('rides a turntable that rides a ferry', () => {
    const { scene, hero } = aboard([ferry(), { ...turntable(), parent: 0 }], { x: 1.5, y: 3 });
    expect(play(hero, scene, 30).at(-1)).toMatchObject({ ...near(3, 3, -1.5), mover: 1 });
  });

  it('lands where they jumped, though the ferry turns back meanwhile', () => {
    const { scene, hero } = aboard([ferry()], { x: 1, y: 2 });
    play(hero, scene, 110);
    const flight = [...play(hero, scene, 1, { jump: true }), ...play(hero, scene, 39)];
    expect(Math.max(...flight.map(({ y }) => y))).toBeCloseTo(3.1, 1);
    expect(flight.every(({ mover }) => mover === 0)).toBe(true);
    expect(flight.at(-1)).toMatchObject(near(10, 2, 0));
  });

  it("keeps the ferry's speed as they fall off its side, and stops as they land", () => {
    const { scene, hero } = aboard([ferry()], { y: 2, z: 1.9 });
    const steps = play(hero, scene, 25, { moveZ: 1 });
    const landing = steps.findIndex(({ y }) => y === 0);
    expect(steps[landing - 1].mover).toBe(NO_MOVER);
    steps.forEach(({ x }, tick) => expect(x).toBeCloseTo(0.1 * (Math.min(tick, landing) + 1), 2));
  });

  it('is picked up by a floor that rises from the ground, standing or falling', () => {
    const rising = moverOf(DECK, 4, (time) => ({ at: [0, -3 + 40 * Math.min(time, 0.5), 0] }), {
      switch: 'up',
    });
    for (const y of [0, 6]) {
      const [scene, hero] = [sceneOf(FLOOR, [rising]), Object.assign(heroAt({ y }), { grounded: y === 0 })];
      expect(play(hero, scene, 30).at(-1)).toMatchObject({ ...near(0, 17, 0), mover: 0 });
    }
  });

  it('is left on the ground by a lift that sinks into it, and afloat by one that dives', () => {
    const sinking = moverOf(DECK, 4, (time) => ({ at: [0, 1 - time, 0] }), { switch: 'down' });
    const water = { lowLevel: 0, highLevel: 0, wadeDepth: 1.2 };
    for (const [options, y] of [
      [{ heightAt: () => 0 }, 0],
      [{ heightAt: (x) => (x < -10 ? 1 : -9), water }, -1.2],
    ]) {
      const { scene, hero } = aboard([sinking], { y: 1 }, [], options);
      expect(play(hero, scene, 120).at(-1)).toMatchObject({ ...near(0, y, 0), mover: NO_MOVER });
    }
  });

  it('is swept off by a thin wall that the ferry passes under', () => {
    const { scene, hero } = aboard([ferry()], { y: 2 }, [...FLOOR, ...box([3, 2.1, 0], [0.01, 3, 9])]);
    expect(Math.max(...play(hero, scene, 110).map(({ x, y }) => (y > 1 ? x : 0)))).toBeLessThan(2.66);
    expect([hero.y, hero.crushed]).toEqual([0, false]);
  });

  it('is left behind by a platform that leaps far away', () => {
    const hopping = moverOf(DECK, 2, (time) => ({ at: [time < 1 ? 0 : 9, 2, 0] }), { jumps: [29, 60] });
    const { scene, hero } = aboard([hopping], { y: 2 });
    expect(play(hero, scene, 29).at(-1)).toMatchObject(near(0, 2, 0));
    expect(play(hero, scene, 25).at(-1)).toMatchObject(near(0, 0, 0));
  });

  it('goes along with short leaps, up and aside, but not through a wall', () => {
    const stepping = moverOf(
      DECK,
      3,
      (time) => ({ at: [2 * Math.floor(time), 1 + 2 * Math.floor(time), 0] }),
      { jumps: [29, 59, 89, 90] },
    );
    const { scene, hero } = aboard([stepping], { y: 1 }, [...FLOOR, ...box([3, 0, 0], [0.01, 9, 9])]);
    expect(play(hero, scene, 30).at(-1)).toMatchObject({ ...near(2, 3, 0), mover: 0, isOnStairs: false });
    expect(play(hero, scene, 30).at(-1)).toMatchObject({ ...near(2.645, 5, 0), mover: 0 });
  });

  it('forgets a mover that the map has lost', () => {
    const [scene, hero] = [sceneOf(FLOOR, [ferry()]), Object.assign(heroAt({ z: 20 }), { mover: 7 })];
    expect(play(hero, scene, 1)[0]).toMatchObject({ ...near(0, 0, 20), mover: NO_MOVER });
  });
});

describe('a bound map', () => {
  const gate = moverOf(box([0, 0, 0], [0.2, 3, 4]), 1, (time) => ({ at: [0, 3 * time, 0] }), {
    switch: 'gate',
  });
  const [west, east] = [
    { x: -2, y: 1, z: 0 },
    { x: 2, y: 1, z: 0 },
  ];

  it('has a gate that stops rays, sight, spheres and bodies until it has opened', () => {
    const scene = sceneOf(FLOOR, [gate]);
    const { island: map } = scene;
    const ask = () => [
      clearShare(map, west, east),
      map.sweep(west, east, 0.4, -Infinity),
      canSee(map, west, 0, east, 0),
      map.isClear(0, 0, 0.35, 0),
    ];
    expect(ask()).toEqual([expect.closeTo(1.9 / 4), expect.closeTo(1.5 / 4), false, false]);
    scene.tick = 30;
    expect(ask()).toEqual([1, 1, true, true]);
    scene.switches = NO_SWITCHES;
    expect(canSee(map, west, 0, east, 0)).toBe(false);
    expect(canSee(map.still, west, 0, east, 0)).toBe(true);
    expect(
      canSee(
        bindMap(map, scene, ({ isSwitched }) => !isSwitched),
        west,
        0,
        east,
        0,
      ),
    ).toBe(true);
  });

  it('has floors where its movers are, between ticks too, and is as tall as they go', () => {
    const scene = Object.assign(sceneOf(FLOOR, [lift(3)]), { tick: 10.5 });
    expect(scene.island.floorBelow(0, 9, 0)).toBeCloseTo(2.05);
    expect(floorUnder(scene.island, { x: 0, y: 9, z: 0 })).toBeCloseTo(2.05);
    expect(scene.island.body.top).toBeCloseTo(7);
  });

  it('shares what is worked out for a map with every other binding', () => {
    const scene = sceneOf(FLOOR, [gate]);
    const cache = perMap(() => ({}));
    expect(cache(bindMap(scene.island, scene))).toBe(cache(scene.island));
  });

  it('says where a hero can rest', () => {
    const scene = Object.assign(sceneOf(FLOOR, [gate]), { tick: 30 });
    const far = { x: 9, y: 0, z: 0 };
    expect([isNearMover(scene.island, west), isNearMover(scene.island, far)]).toEqual([true, false]);
    expect([isMoverMovingNear(scene, west), isMoverMovingNear(scene, far)]).toEqual([true, false]);
    expect(isMoverMovingNear({ ...scene, tick: 31 }, west)).toBe(false);
  });
});
