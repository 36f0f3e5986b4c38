// npm run bench [-- NAME[:SCENE]…]
import { argv } from 'node:process';

interface Benchmark {
  /** The scenes that can be run alone. */
  choices?: readonly string[];
  run: (scenes: readonly string[]) => unknown;
}

const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  cameras: () => import('./cameras/index.ts'),
  render: () => import('./render/index.ts'),
  levels: () => import('./levels/index.ts'),
  creatures: () => import('./creatures.ts'),
  movers: () => import('./movers.ts'),
  rooms: () => import('./rooms/index.ts'),
  delay: () => import('./delay/index.ts'),
  crowd: () => import('./crowd/index.ts'),
};

function refuse(what: string, choices: readonly string[]): never {
  console.error(`There is no ${what}. ${choices.length > 0 ? `The choices are ${choices.join(', ')}.` : ''}`);
  process.exit(1);
}

const wanted = await Promise.all(
  (argv.length > 2 ? argv.slice(2) : Object.keys(BENCHMARKS)).map(async (word) => {
    const [name = '', list] = word.split(':');
    const { choices = [], run } = await (
      BENCHMARKS[name] ?? refuse(`benchmark "${name}"`, Object.keys(BENCHMARKS))
    )();
    const scenes = list?.split(',') ?? choices;
    for (const scene of scenes) if (!choices.includes(scene)) refuse(`scene "${scene}" in ${name}`, choices);
    return { name, run, scenes };
  }),
);

for (const { name, run, scenes } of wanted) {
  console.log(`\n# ${name}\n`);
  await run(scenes);
}
