import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Feature } from '@tidewake/schema/internal';
import JSON5 from 'json5';
import { ROOT } from '../run.js';
import { asJson, isFileManagerLitter, readJson, type Manifest } from './command.ts';

type WorldFile = Record<string, unknown> & { maps: Record<string, { level: { file: string } }> };

/** A game starts, installs and is deployed as this repository is. */
const FROM_REPOSITORY = [
  '.gitattributes',
  'Dockerfile',
  'compose.yaml',
  'deploy',
  ...['install', 'prepare', 'run', 'source', 'start', 'tool'].map((name) => `scripts/${name}.js`),
];

/** These tests drive the whole demo, with this repository's own harness. */
const NEEDS_THE_DEMO = /[\\/]test[\\/](browser|cluster)$/;

/** Copies the starter, and these features with their sections of `world.json`, into an empty folder. */
export function copyStarter(project: string, features: readonly Feature[]): void {
  const copy = (path: string) =>
    cpSync(join(ROOT, path), join(project, path), {
      recursive: true,
      filter: (each) => !NEEDS_THE_DEMO.test(each) && !isFileManagerLitter(each),
    });
  cpSync(join(ROOT, 'starter'), project, {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules' && !isFileManagerLitter(path),
  });
  FROM_REPOSITORY.forEach(copy);
  for (const { name } of features) copy(`game/features/${name}`);

  const worldPath = join(project, 'assets/data/world.json');
  const demo = JSON5.parse<WorldFile>(readFileSync(join(ROOT, 'assets/data/world.json'), 'utf8'));
  const sections = features.filter(({ config }) => config).map(({ name }) => [name, demo[name]]);
  const world = readJson<WorldFile>(worldPath);
  // A map with a feature's name belongs to it.
  for (const { name } of features.filter((feature) => demo.maps[feature.name])) {
    world.maps[name] = demo.maps[name]!;
    copy(`assets/data/${demo.maps[name]!.level.file}`);
  }
  for (const feature of features.filter(({ config }) => config)) {
    const uses = feature.models(
      { [feature.name]: feature.config!.parse(demo[feature.name] ?? {}) } as never,
      [],
    );
    for (const use of uses) copy(`assets/data/${'body' in use ? use.body.file : use.file}`);
  }
  writeFileSync(worldPath, asJson({ ...world, ...Object.fromEntries(sections) }));
}

/** Names the project after its folder, and lists the engine and the libraries that its features import. */
export function writeManifest(project: string, engine: Record<string, string>): void {
  const folder = join(project, 'game/features');
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('');
  const { dependencies = {} } = readJson<Manifest>(join(ROOT, 'game/package.json'));
  const imported = Object.entries(dependencies).filter(([library]) => code.includes(`from '${library}'`));

  const path = join(project, 'package.json');
  const manifest = readJson<Manifest>(path);
  const name =
    basename(project)
      .toLowerCase()
      .replaceAll(/[^a-z\d]+/g, '-')
      .replaceAll(/^-|-$/g, '') || manifest.name;
  const all = Object.entries({ ...Object.fromEntries(imported), ...manifest.devDependencies, ...engine });
  const devDependencies = Object.fromEntries(all.toSorted(([a], [b]) => a.localeCompare(b, 'en')));
  writeFileSync(path, asJson({ ...manifest, name, devDependencies }));
}

/** Starts the project on the library versions that the engine was tested with. npm drops those that it does not need. */
export function seedLockfile(project: string): void {
  const lock = readJson<{ packages: Record<string, { link?: boolean }> }>(join(ROOT, 'package-lock.json'));
  const libraries = Object.entries(lock.packages).filter(
    ([path, { link }]) => path.startsWith('node_modules/') && !link,
  );
  writeFileSync(
    join(project, 'package-lock.json'),
    asJson({ lockfileVersion: 3, packages: Object.fromEntries(libraries) }),
  );
}
