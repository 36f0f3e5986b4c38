import { createBrain } from '@tidewake/bot-core';
import { moversLevel } from '@tidewake/tools/internal/levels';
import { Watcher } from '@tidewake/tools/internal/testing';
import { displace, launchGame, until } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import leversBot from '../bot.ts';
import { levers } from '../shared.ts';

const GATE_X = 26;

const server = await launchGame({
  features: [levers],
  world: {
    island: {
      level: { file: 'level.glb' },
      home: { x: 21, z: 6 },
      markers: [{ type: 'lever', switch: 'gate', seconds: 4, at: [30, 0, -5] }],
    },
  },
  files: { 'level.glb': await moversLevel().toGlb() },
});

it('a bot that a gate has shut in pulls the lever, and is through before the gate shuts again', async () => {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  const { connection } = watcher;
  displace(connection, { x: 28, y: 0, z: 5 });
  await until(() => connection.motion.x > GATE_X);

  const brain = createBrain(connection, 1, [leversBot]);
  const frame = watcher.frame.bind(watcher);
  watcher.frame = (nowMs = performance.now()) => {
    brain.think(nowMs);
    return frame(nowMs);
  };
  await until(() => connection.motion.x < GATE_X - 1);
  expect(connection.switches.isOn('gate')).toBe(true);
});
