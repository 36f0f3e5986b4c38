import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Feature } from '@tidewake/schema/internal';
import JSON5 from 'json5';
import { ROOT } from '../run.js';
import { asJson, readJson } from './command.ts';
import { readFiles, writeFiles } from './files.ts';
import { manifestFor } from './manifest.ts';
import type { PackedEngine } from './pack-engine.ts';
import { PRISTINE, toPristine } from './pristine.ts';
import { readOwnFiles, type Starter } from './starters.ts';
import { featuresIn, readTemplate, withFeatures } from './template.ts';

type WorldFile = Record<string, unknown> & { maps: Record<string, { level: { file: string } }> };

/** Copies the starter, the engine, the docs and these features into an empty folder, and names the project after it. */
export function copyStarter(
  project: string,
  starter: Starter,
  features: readonly Feature[],
  engine: PackedEngine,
): void {
  const template = readTemplate(ROOT, starter);
  const names = [...featuresIn(readOwnFiles(ROOT, starter)), ...features.map(({ name }) => name)];
  const files = withFeatures(template.files, names);
  writeFiles(project, [...files, ...engine.tarballs, [PRISTINE, toPristine(template, engine)]]);

  const manifest = manifestFor(template, files, engine.entries);
  const name =
    basename(project)
      .toLowerCase()
      .replaceAll(/[^a-z\d]+/g, '-')
      .replaceAll(/^-|-$/g, '') || manifest.name;
  writeFileSync(join(project, 'package.json'), asJson({ ...manifest, name }));
}

/** Copies the starter's data, and these features' models, maps and sections of `world.json`. */
export function copyData(project: string, starter: Starter, all: readonly Feature[]): void {
  const copy = (path: string) => writeFiles(project, readFiles(ROOT, [path]));
  writeFiles(
    project,
    [...readOwnFiles(ROOT, starter)].filter(([path]) => path.startsWith('assets/data/')),
  );
  // A starter's data has all that its borrowed features need.
  const features = all.filter(({ name }) => !starter.borrows.includes(name));
  if (features.length === 0) return;

  const worldPath = join(project, 'assets/data/world.json');
  const demo = JSON5.parse<WorldFile>(readFileSync(join(ROOT, 'assets/data/world.json'), 'utf8'));
  const world = JSON5.parse<WorldFile>(readFileSync(worldPath, 'utf8'));
  const sections = features
    .filter(({ config }) => config)
    .map(({ name }) => [name, world[name] ?? demo[name]]);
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
