import { createHash } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  existsSync,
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

/** Copies the tarball that npm made of a package into a project's `vendor/`, and gives its path from the project. */
function copyToVendor({ name, version }: Manifest, from: string, project: string): string {
  const stem = `${name.slice('@'.length).replace('/', '-')}-${version}`;
  const tarball = readFileSync(join(from, `${stem}.tgz`));
  // npm trusts its lockfile about a file of the same name, so changed code needs a new one.
  const path = `vendor/${stem}-${createHash('sha256').update(tarball).digest('hex').slice(0, 8)}.tgz`;
  writeFileSync(join(project, path), tarball);
  return path;
}

/** Builds the engine and packs it into a project's `vendor/`. Gives each package's entry for its `package.json`. */
export function packEngine(project: string): Record<string, string> {
  runNode(['scripts/task.js', 'build', '--filter=./packages/*'], { quiet: true });
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-pack-'));
  try {
    const names = enginePackages();
    const manifests = names.map((name) => stage(join(ROOT, 'packages', name), join(folder, name)));
    npmIn(folder, 'pack', ...names.map((name) => `./${name}`));
    mkdirSync(join(project, 'vendor'), { recursive: true });
    return Object.fromEntries(
      manifests.map((manifest) => [manifest.name, `file:${copyToVendor(manifest, folder, project)}`]),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
