// npm run make [NAME…]: writes the levels, the body and the sounds into assets/data. Each file in this folder makes its part.
import { readdirSync } from 'node:fs';

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.replace(/\.ts$/, ''));
const wanted = process.argv.slice(2);

const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no script "${unknown}". The choices are ${all.join(', ')}.`);
  process.exit(1);
}
for (const name of wanted.length > 0 ? wanted : all) await import(`./${name}.ts`);
