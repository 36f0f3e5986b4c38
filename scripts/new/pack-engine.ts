import { createHash } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, runNode } from '../run.js';
import { asJson, npmIn, readJson, type Manifest } from './command.ts';

export const isEngineTarball = (specifier = ''): boolean =>
  /^file:vendor\/tidewake-[\w.-]+\.tgz$/.test(specifier);

/** A copy of a package as a game gets it: built, with neither its sources nor its scripts. */
function stage(name: string, folder: string): string {
  const [from, to] = [join(ROOT, 'packages', name), join(folder, name)];
  const manifest = readJson<Manifest>(join(from, 'package.json'));
  const files = manifest.files?.filter((file) => file !== 'src') ?? [];
  for (const file of files) cpSync(join(from, file), join(to, file), { recursive: true });
  copyFileSync(join(ROOT, 'LICENSE'), join(to, 'LICENSE'));
  for (const conditions of Object.values(manifest.exports ?? {})) delete conditions['@tidewake/source'];
  writeFileSync(
    join(to, 'package.json'),
    asJson({ ...manifest, files, scripts: undefined, devDependencies: undefined }),
  );
  return to;
}

/** Builds the engine and packs it into a project's `vendor/`. Gives each package's entry for its `package.json`. */
export function packEngine(project: string): Record<string, string> {
  runNode(['scripts/task.js', 'build', '--filter=./packages/*'], { quiet: true });
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-pack-'));
  try {
    const staged = readdirSync(join(ROOT, 'packages')).map((name) => stage(name, folder));
    const packed = JSON.parse(npmIn(folder, 'pack', '--json', ...staged)) as {
      name: string;
      filename: string;
    }[];
    mkdirSync(join(project, 'vendor'), { recursive: true });
    return Object.fromEntries(
      packed.map(({ name, filename }) => {
        // npm trusts its lockfile about a file of the same name, so changed code needs a new one.
        const hash = createHash('sha256')
          .update(readFileSync(join(folder, filename)))
          .digest('hex')
          .slice(0, 8);
        const path = `vendor/${filename.replace(/\.tgz$/, `-${hash}.tgz`)}`;
        copyFileSync(join(folder, filename), join(project, path));
        return [name, `file:${path}`];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
