import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchGame, until, visit } from '@tidewake/tools/testing';
import { launchHere, scratchFolder } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { creatures } from '../../../game/features/creatures/shared.ts';
import { ROOT } from '../../src/index.ts';

const page = readFileSync(join(ROOT, 'docs/creatures.md'), 'utf8');
const [world, bow] = [...page.matchAll(/```json\n([^]*?)```/g)].map(([, json]) => JSON.parse(json));
const { url } = await launchGame({
  features: [creatures],
  world,
  files: { 'items.json': Buffer.from(JSON.stringify({ items: [bow] })) },
});

it("has the manual's rats come and bite, and knows its bow", async () => {
  const hero = await visit(url);
  const { maxHealth } = hero.data.world.vitals;
  await until(() => hero.hero.health < maxHealth);
  const { live } = creatures.stateOf(hero.state);
  expect([...live.values()].map(({ kind, health }) => [kind, health])).toEqual(Array(3).fill(['rat', 20]));
  expect(hero.items.get(bow.id)).toMatchObject({ attack: bow.attack });
});

it.each([
  [{ creatures: { rat: { helth: 3 } } }, /world\.json[^]*creatures\.rat[^]*helth/],
  [
    { creatures: { rat: { attack: { projectile: { speed: 0 } } } } },
    /creatures\.rat\.attack\.projectile\.speed/,
  ],
  [{ creatures: { rat: { model: { file: 'rat.glb' } } } }, /rat\.glb \(creature "rat" in world\.json\)/],
  [{ ...world, creatures: { bat: {} } }, /creature marker at .* names "rat", and "creatures" has bat/],
])('refuses %j with the place and the cause', async (bad, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'world.json'), JSON.stringify(bad));
  await expect(launchHere(['--data', folder], { features: [creatures] })).rejects.toThrow(message);
});
