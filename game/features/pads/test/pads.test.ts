import { defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { boxFaces, groundDistance, setVelocity, trianglesOf } from '@tidewake/sim';
import {
  displace,
  launchGame,
  mapWith,
  serverSide,
  sleep,
  startLink,
  until,
  visit,
  worldWith,
} from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { pads, thrownEvent } from '../shared.ts';

const markers = [
  { type: 'pad', name: 'there', at: [3, 0, 0], to: 'back', height: 3 },
  { type: 'pad', name: 'back', at: [3, 0, 9], to: [3, 0, 0] },
  { type: 'pad', at: [-4, 0, 0], height: 4 },
  // At the foot of a block that is 4 u high: one leads onto it, and one cannot get over it.
  { type: 'pad', at: [20, 30, 0], to: [23, 34, 0] },
  { type: 'pad', at: [20, 30, 3], to: [28, 30, 3] },
];
const SHAPE = trianglesOf([
  ...boxFaces({ foot: [0, -1, 0], size: [20, 1, 12] }),
  ...boxFaces({ foot: [2.6, 0, 0], size: [4, 4, 12] }),
]);
const block = defineFeature({ name: 'block' });
const blockServer = defineServer(block, {
  map: { furnish: (map) => void map.addSolid(SHAPE, { x: 20, y: 30, z: 0 }) },
});
const { url } = await launchGame({
  features: [pads, block],
  parts: [blockServer],
  world: { island: { home: { x: 0, z: 0 }, markers } },
});

it('throws a hero who runs and jumps onto the spot, with no correction at 200 ms, and not straight back', async () => {
  const link = await startLink({ url, roundTripMs: 200, jitterMs: 30 });
  onTestFinished(() => link.stop());
  const [hero, friend] = [await visit(link.url), await visit(url)];
  const heard: object[] = [];
  friend.on(thrownEvent, (at) => heard.push(at));
  displace(hero, { x: 0, z: 0 });
  await sleep(1000);
  const [there, back] = pads.layoutOf(hero.island)!;
  const corrected = hero.correctedUnits;

  hero.setIntent({ move: { x: 1, z: 0 } });
  await until(() => !hero.motion.grounded);
  hero.setIntent({ jump: true });
  await until(() => hero.motion.riseSpeed < 0);
  expect(hero.motion.y - Math.max(there!.y, back!.y)).toBeCloseTo(3.1, 0);
  hero.setIntent({ move: { x: 0, z: 0 }, jump: false });
  await sleep(1500);
  expect(groundDistance(hero.motion, back!)).toBeLessThan(0.01);
  expect([hero.motion.grounded, hero.correctedUnits, heard.length]).toEqual([true, corrected, 1]);
});

it('lets a hero steer off a pad that throws straight up', async () => {
  const hero = await visit(url);
  displace(hero, { x: -4, z: 0 });
  await until(() => hero.motion.y > hero.island.heightAt(-4, 0) + 3.5);
  hero.setIntent({ move: { x: 0, z: -1 } });
  await until(() => hero.motion.grounded);
  expect(hero.motion.z).toBeLessThan(-2);
});

it('lands a hero on a ledge that they brush on the way up, and lets go of one whose way is blocked', async () => {
  const hero = await visit(url);
  const { motion } = serverSide(hero).player;
  displace(hero, { x: 20, y: 30, z: 0 });
  await sleep(2000);
  expect([motion.x, motion.y, motion.z]).toEqual([23, 34, 0].map((value) => expect.closeTo(value, 1)));

  displace(hero, { x: 20, y: 30, z: 3 });
  await sleep(3000);
  expect([motion.grounded, pads.motionOf(motion).padThrows]).toEqual([true, 2]);
});

it('gives way to a knockback in the air', async () => {
  const hero = await visit(url);
  const { motion } = serverSide(hero).player;
  displace(hero, { x: 3, z: 0 });
  await until(() => motion.z > 2);
  setVelocity(motion, { x: 5, z: 0 });
  await until(() => motion.grounded);
  expect([motion.x > 6, motion.z < 3]).toEqual([true, true]);
});

it.each([
  [
    { to: 'Ledge' },
    'the pad "hop" leads nowhere: the map has nothing named "Ledge". Its markers include hop',
  ],
  [{ to: [900, 0, 0], height: 0.5 }, 'Give it more "height"'],
])('names a pad that cannot work: %j', async (keys, message) => {
  const world = worldWith([pads], {
    island: { size: 64, markers: [{ type: 'pad', name: 'hop', at: [0, 0, 0], ...keys }] },
  });
  await expect(mapWith([pads], world)).rejects.toThrow(message);
});
