import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from '../run.js';
import { asJson, npmIn, readJson, type Manifest } from './command.ts';
import { inTemporaryFolder, type Files } from './files.ts';

export interface PackedEngine {
  /** Each package's entry for a project's `package.json`. */
  entries: Record<string, string>;
  tarballs: Files;
}

/** The folders of `packages/` that hold a package. A file manager, or an old build, may have left other things there. */
const enginePackages = (): string[] =>
  readdirSync(join(ROOT, 'packages')).filter((name) =>
    existsSync(join(ROOT, 'packages', name, 'package.json')),
  );

/** Copies a package as a game gets it: built, with neither its sources nor its scripts. */
function stage(from: string, to: string): Manifest {
  const manifest = readJson<Manifest>(join(from, 'package.json'));
  const files = manifest.files?.filter((file) => file !== 'src') ?? [];
  for (const file of files) cpSync(join(from, file), join(to, file), { recursive: true });
  copyFileSync(join(ROOT, 'LICENSE'), join(to, 'LICENSE'));
  for (const conditions of Object.values(manifest.exports ?? {})) delete conditions['@tidewake/source'];
  writeFileSync(
    join(to, 'package.json'),
    asJson({ ...manifest, files, scripts: undefined, devDependencies: undefined }),
  );
  return manifest;
}

/** Builds the engine, and packs it for a project's `vendor/`. */
export function packEngine(): PackedEngine {
  runNode(['scripts/task.js', 'build', '--filter=./packages/*'], { quiet: true });
  return inTemporaryFolder((folder) => {
    const names = enginePackages();
    const manifests = names.map((name) => stage(join(ROOT, 'packages', name), join(folder, name)));
    npmIn(folder, 'pack', ...names.map((name) => `./${name}`));
    const engine: PackedEngine = { entries: {}, tarballs: new Map() };
    for (const { name, version } of manifests) {
      const stem = `${name.slice('@'.length).replace('/', '-')}-${version}`;
      const tarball = readFileSync(join(folder, `${stem}.tgz`));
      // npm trusts its lockfile about a file of the same name, so changed code needs a new one.
      const path = `vendor/${stem}-${createHash('sha256').update(tarball).digest('hex').slice(0, 8)}.tgz`;
      engine.entries[name] = `file:${path}`;
      engine.tarballs.set(path, tarball);
    }
    return engine;
  });
}
