import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@tidewake/e2e';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { creatures } from '../../game/features/creatures/shared.ts';
import { measure } from './crowd/measure.ts';
import { startTidewake } from './crowd/tidewake.ts';
import { ROUNDS, medianAndRange, ratiosOf } from './rounds.ts';

const HOME = { x: 0, z: 0 };
/** They see every hero, and do no harm, so the chase never ends. */
const RAT = { sightRadius: 100, leashRadius: 200, attack: { damage: 0 } };
const MOST_PER_MARKER = 1000;
const CHASERS = [250, 1000, 3000];

/** A floor with pillars to go round, and a second map, to which nobody goes. */
async function dataFolder({ chasing = 0, asleep = 0 }): Promise<string> {
  const folder = scratchFolder();
  const level = new LevelFile();
  level.boxes('floor', [{ foot: [0, -1, 0], size: [70, 1, 70] }]);
  level.boxes(
    'pillars',
    Array.from({ length: 36 }, (_, index) => ({
      foot: [10 * (index % 6) - 25, 0, 10 * Math.floor(index / 6) - 25],
      size: [1.5, 3, 1.5],
    })),
  );
  const mapWith = (count: number) => ({
    level: { file: 'level.glb' },
    home: HOME,
    markers: Array.from({ length: Math.ceil(count / MOST_PER_MARKER) }, (_, index) => ({
      type: 'creature',
      creature: 'rat',
      at: [0, 0, 0],
      count: Math.min(MOST_PER_MARKER, count - index * MOST_PER_MARKER),
    })),
  });
  const world = { island: mapWith(chasing), maps: { cellar: mapWith(asleep) }, creatures: { rat: RAT } };
  await writeFile(join(folder, 'world.json'), JSON.stringify(world));
  await writeFile(join(folder, 'level.glb'), await level.toGlb());
  return folder;
}

async function againstHeroes(): Promise<void> {
  const empty = await dataFolder({});
  const scenes = [
    { name: '200 heroes', bots: 200, data: empty },
    { name: '20 heroes, 200 chasing', bots: 20, data: await dataFolder({ chasing: 200 }) },
    { name: '20 heroes', bots: 20, data: empty },
    { name: '20 heroes, 1,000 asleep', bots: 20, data: await dataFolder({ asleep: 1000 }) },
  ].map((scene) => ({ ...scene, cpu: [] as number[] }));

  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, bots, data, cpu } of scenes) {
      cpu.push(
        (await measure(await startTidewake({ bots, layout: 'spread' }, data, [creatures]))).cpuMsPerSecond,
      );
      console.log(`Round ${round} of ${ROUNDS}, ${name}: ${cpu.at(-1)!.toFixed(0)} ms/s`);
    }
  }
  const ratio = (scene: number) => medianAndRange(ratiosOf(scenes[scene]!.cpu, scenes[scene - 1]!.cpu), 2);
  console.log(`Server CPU, 200 creatures chasing 20 heroes / 200 heroes: ${ratio(1)}.`);
  console.log(`Server CPU, with 1,000 asleep / with none: ${ratio(3)}.`);
}

async function chase(): Promise<void> {
  const scenes = await Promise.all(
    CHASERS.map(async (chasing) => ({
      chasing,
      data: await dataFolder({ chasing }),
      tickMs: [] as number[],
    })),
  );
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { chasing, data, tickMs } of scenes) {
      const { cpuMsPerSecond, tickHz } = await measure(
        await startTidewake({ bots: 1, layout: 'spread' }, data, [creatures]),
      );
      tickMs.push(cpuMsPerSecond / tickHz);
      console.log(
        `Round ${round} of ${ROUNDS}, ${chasing} chasing one hero: ${tickMs.at(-1)!.toFixed(1)} ms a tick`,
      );
    }
  }
  const each = ({ chasing, tickMs }: (typeof scenes)[number]) => tickMs.map((ms) => ms / chasing);
  for (const scene of scenes.slice(1)) {
    const ratio = medianAndRange(ratiosOf(each(scene), each(scenes[0]!)), 2);
    console.log(`Server CPU for each creature, ${scene.chasing} / ${CHASERS[0]}: ${ratio}.`);
  }
}

const SCENES: Record<string, () => Promise<void>> = { heroes: againstHeroes, chase };
export const choices = Object.keys(SCENES);

export async function run(scenes: readonly string[]): Promise<void> {
  for (const scene of scenes) await SCENES[scene]!();
}
