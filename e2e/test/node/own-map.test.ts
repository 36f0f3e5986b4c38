import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { groundDistance } from '@tidewake/sim';
import { serverSide, useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, addSystem, launchHere } from '@tidewake/tools/internal/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { flatsOf } from '../../../game/features/flats/shared/survey.ts';
import { island as islandFeature } from '../../../game/features/island/shared.ts';
import { scratchFolder, sleep, until } from '../../src/index.ts';
import { bumpyHeightmap, redSquare } from '../../src/island/own-map.ts';

useSteadyClock();

async function play(island: object, files: Record<string, Uint8Array>) {
  const folder = await mkdtemp(join(scratchFolder(), 'own-map-'));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  await writeFile(join(folder, 'world.json'), JSON.stringify({ island }));
  const server = await launchHere(['--data', folder]);
  const watcher = await Watcher.join(server.url);
  onTestFinished(async () => {
    await watcher.leave();
    await server.stop();
  });
  return { watcher, connection: watcher.connection, ...serverSide(watcher.connection) };
}

describe.each([
  [8, 'grey'],
  [8, 'RGB'],
  [16, 'grey'],
  [16, 'RGB'],
] as const)('on an island from a %i-bit %s heightmap', (bitDepth, colour) => {
  it('a running hero is never corrected, and the tide sets them down on dry land', async () => {
    const { watcher, connection, realm } = await play(
      { size: 64, heightmap: { file: 'map.png' } },
      { 'map.png': bumpyHeightmap(bitDepth, colour) },
    );
    const { island } = connection;
    expect(island.ground.heights).toEqual(realm.island.ground.heights);
    expect(island.layouts).toEqual(realm.island.layouts);
    expect(islandFeature.layoutOf(island)!.scenery.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['fire', 'banner']),
    );
    expect(flatsOf(island).length).toBeGreaterThan(100);

    for (let ran = 0, heading = 2; ran < 6; heading += 2) {
      const from = { ...connection.hero.position };
      connection.setIntent({ move: { x: Math.cos(heading), z: Math.sin(heading) } });
      await sleep(400);
      ran += groundDistance(from, connection.hero.position);
    }
    expect(connection.correctedUnits).toBe(0);

    // The owner's view is a few inputs further on, back toward the water, so the place is read on the server.
    const position = { x: NaN, z: NaN };
    const stop = addSystem(realm, {
      snapped({ motion: { x, z } }) {
        Object.assign(position, { x, z });
        stop();
      },
    });
    await connection.command('tide high');
    connection.setIntent({ move: { x: 0.1, z: 1 } });
    const { reason } = await until(() => watcher.cuts[0]);
    expect(reason).toBe('TideDeposit');
    expect(island.heightAt(position.x, position.z)).toBeGreaterThan(island.water!.highLevel);
    expect(island.isClear(position.x, position.z, connection.data.world.movement.radius)).toBe(true);
  });
});

it('a thin prop stops a dashing hero, and the chase camera behind them', async () => {
  const wall = {
    file: 'wall.glb',
    x: -6,
    z: -25,
    collider: { shape: 'box', width: 0.2, depth: 30, height: 5 },
  };
  const { connection, player } = await play(
    { scenery: false, props: [wall] },
    { 'wall.glb': await redSquare() },
  );
  const face = -6 + 0.2 / 2;

  connection.setIntent({ move: { x: -1, z: 0 }, aim: { x: 1, z: 0 } });
  await until(() => player.motion.x < face + 0.4);
  connection.setIntent({ dash: true });
  await until(() => connection.hero.dashing);
  await until(() => !connection.hero.dashing);
  expect(connection.hero.position.x).toBeCloseTo(face + 0.35, 1);
  expect(player.motion.x).toBeCloseTo(face + 0.35, 3);

  const rig = new CameraRig({
    config: parseCameraConfig({ mode: 'chase' }).config,
    viewport: { width: 1920, height: 1080 },
    sweep: (from, to, radius) => connection.island.sweep(from, to, radius, connection.waterLevel),
  });
  rig.snap(connection.hero);
  expect(rig.view).toMatchObject({ eye: { x: expect.closeTo(face + 0.3, 1) as number } });
});
