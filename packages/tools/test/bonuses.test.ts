import { join } from 'node:path';
import { defineFeature } from '@tidewake/schema';
import { expect, it, onTestFinished } from 'vitest';
import { TWO_MAPS, twoMapFiles } from '../src/levels/index.ts';
import { scratchFolder, writeFiles } from '../src/servers/run-folder.ts';
import { newIdentity, until, useSteadyClock, visit, waitTicks } from '../src/testing/index.ts';
import { engineSide, launchHere } from '../src/testing/local-server.ts';

useSteadyClock();

const blessing = defineFeature({ name: 'blessing' });

it("keeps a hero's bonuses and appearance through a drop, a door and a new server", async () => {
  const folder = scratchFolder();
  await writeFiles(folder, { ...(await twoMapFiles()), 'world.json': JSON.stringify(TWO_MAPS) });
  const start = () =>
    launchHere(['--data', folder, '--database', join(folder, 'game.db')], { features: [blessing] });
  let server = await start();
  onTestFinished(() => server.stop());
  const identity = newIdentity();
  let connection = await visit(server.url, identity);

  async function expectKept() {
    await waitTicks(connection, 4);
    expect(connection.hero).toMatchObject({
      health: 250,
      maxHealth: 300,
      tint: '#0000ff',
      body: { base: 'finfolk-broad' },
    });
    expect(connection.motion.runFactor).toBe(2);
  }

  const { player } = engineSide(connection);
  player.setBonus(blessing, { health: 200, speedFactor: 2 });
  player.setAppearance({ body: 'finfolk-broad', tint: '#0000ff' });
  await connection.command('hurt 50');

  const lostClient = player.client;
  (lostClient!.ref as unknown as { terminate(): void }).terminate();
  await until(() => player.client && player.client !== lostClient && connection.status === 'online');
  await expectKept();

  await connection.command('map cellar');
  await until(() => connection.motion.map === 1);
  await expectKept();

  await server.stop();
  await connection.leave();
  server = await start();
  connection = await visit(server.url, identity);
  await expectKept();
});
