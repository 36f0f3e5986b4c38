// npm run bench [-- NAME…]
import { argv } from 'node:process';

const BENCHMARKS: Record<string, () => Promise<{ run: () => unknown }>> = {
  cameras: () => import('./cameras/index.ts'),
  render: () => import('./render/index.ts'),
  levels: () => import('./levels/index.ts'),
  creatures: () => import('./creatures.ts'),
  crowd: () => import('./crowd/index.ts'),
};

const known = Object.keys(BENCHMARKS);
const names = argv.length > 2 ? argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". The choices are ${known.join(', ')}.`);
  process.exit(1);
}

for (const [name, load] of Object.entries(BENCHMARKS)) {
  if (!names.includes(name)) continue;
  console.log(`\n# ${name}\n`);
  await (await load()).run();
}
