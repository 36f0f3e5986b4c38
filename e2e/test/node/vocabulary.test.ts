import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../src/index.ts';

it("names none of the demo's things in any package", () => {
  const demoWords = /\b(tide(?!wake)|crab|salvage|beacon)/i;
  const packages = join(ROOT, 'packages');
  const sources = readdirSync(packages).flatMap((name) =>
    ['src', 'test'].flatMap((folder) =>
      readdirSync(join(packages, name, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(name, folder, file),
      ),
    ),
  );
  const wordsOf = (file: string) =>
    readFileSync(join(packages, file), 'utf8').replaceAll(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  expect(sources.filter((file) => /\.(tsx?|js|css)$/.test(file) && demoWords.test(wordsOf(file)))).toEqual(
    [],
  );
});
