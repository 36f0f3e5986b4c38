import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { until, visit } from '@tidewake/tools/testing';
import { launchHere, scratchFolder, startServer } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { creatures } from '../../../game/features/creatures/shared.ts';

const level = new LevelFile();
level.boxes('floor', [{ foot: [0, -1, 0], size: [12, 1, 8] }]);
// Low enough to see over, and too high to step onto.
level.boxes('fence', [{ foot: [0, 0, -1], size: [0.2, 0.6, 7] }]);
level.boxes('tower', [{ foot: [4, 0, 2.5], size: [2, 3, 2] }]);
const glb = await level.toGlb();

const mapWith = (...markers) => ({
  level: { file: 'level.glb' },
  markers: [{ type: 'spawn', at: [-3, 0, -2] }, ...markers],
});
const rat = (...at) => ({ type: 'creature', creature: 'rat', at });

async function launchIn(folder, world) {
  writeFileSync(join(folder, 'level.glb'), glb);
  writeFileSync(join(folder, 'world.json'), JSON.stringify({ creatures: { rat: {} }, ...world }));
  const server = await launchHere(['--data', folder, '--database', join(folder, 'game.db')], {
    features: [creatures],
  });
  await server.stop();
}

it('bakes in a thread of the built server, once for maps that are alike, and not again at a restart', async () => {
  const server = await startServer({
    features: [creatures],
    files: { 'level.glb': glb },
    world: {
      creatures: { rat: {} },
      island: mapWith(rat(3, 0, -2)),
      maps: { tower: mapWith(rat(4, 3, 2.5)), empty: mapWith() },
    },
  });
  try {
    const hero = await visit(server.url);
    await until(() => hero.hero.health < hero.data.world.vitals.maxHealth);
    await hero.leave();
    await server.restart();
    const count = (text) => server.output.split(text).length - 1;
    await until(() => count('can find no way on the map \\"tower\\"') === 2);
    expect([count('baked navigation'), count('can find no way')]).toEqual([1, 2]);
    expect(readdirSync(join(dirname(server.database), 'navigation'))).toHaveLength(1);
  } finally {
    await server.stop();
  }
});

it('bakes nothing without creatures, mends a damaged cache, and starts where it can keep none', async () => {
  const folder = scratchFolder();
  const cache = join(folder, 'navigation');
  await launchIn(folder, { island: mapWith() });
  expect(readdirSync(folder)).not.toContain('navigation');

  const world = { island: mapWith(rat(3, 0, -2)) };
  await launchIn(folder, world);
  const file = join(cache, readdirSync(cache)[0]);
  const whole = readFileSync(file);
  writeFileSync(file, Buffer.from(whole).fill(7, 500, 600));
  await launchIn(folder, world);
  expect(readFileSync(file).equals(whole)).toBe(true);

  rmSync(cache, { recursive: true });
  writeFileSync(cache, 'A file is in the way of the folder.');
  await expect(launchIn(folder, world)).resolves.toBeUndefined();
});

it('names a creature marker inside a block', async () => {
  const server = await startServer({
    features: [creatures],
    files: { 'level.glb': glb },
    world: { creatures: { rat: {} }, island: mapWith(rat(4, 0, 2.5)) },
  });
  await server.stop();
  expect(server.output).toMatch(/the creature at 4, 0, 2.5 of the map \\"island\\" is inside a wall/);
});
