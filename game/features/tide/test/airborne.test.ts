import { defineFeature } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { launchGame, until } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { tide } from '../shared.ts';

const AT_SEA = { x: 30, z: 30 };
/** Heights of the feet, with the sea at 0. */
const [IN_THE_AIR, IN_THE_WATER] = [3, -0.5];

let hold: ((player: Player) => void) | undefined;
const crane = defineFeature({ name: 'crane', requires: [tide] });
const server = await launchGame({
  features: [crane],
  parts: [defineServer(crane, { setup: () => ({ tickPlayer: (player) => hold?.(player) }) })],
  world: { island: { size: 64 }, tide: { sweepAfterSeconds: 0.2 } },
});

it.each([
  ['is off the bottom but in the water', () => IN_THE_WATER, 6],
  ['flies for 10 steps and then falls in', (step) => (step < 10 ? IN_THE_AIR : IN_THE_WATER), 16],
  ['hops clear of it in every other step', (step) => (step % 2 ? IN_THE_WATER : IN_THE_AIR), 12],
])('deep water takes a hero who %s, after 6 steps in it', async (_what, heightAt, expected) => {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  let steps = 0;
  hold = ({ id, motion, vitals }) => {
    if (id !== watcher.id) return;
    if (steps > 0 && motion.x !== AT_SEA.x) return void (hold = undefined);
    vitals.safeSteps = 0;
    Object.assign(motion, AT_SEA, { y: heightAt(steps++), riseSpeed: 0, grounded: false });
  };
  await until(() => !hold);
  expect(steps).toBe(expected);
});
