import { join } from 'node:path';
import { asJson, parseManifest, readJson, type Manifest } from './command.ts';
import { readFiles, readIfThere, type Files } from './files.ts';
import { blobId, hasCommit, versionsSince, withCheckout } from './git.ts';
import { pointAtManual, readManual } from './manual.ts';
import { PLAIN, STARTERS, readOwnFiles, starterNamed, type Starter } from './starters.ts';

/** All that one version of Tidewake can copy into a project, apart from the engine and the data. */
export interface Template {
  version: string;
  /** Every feature is here, so that one which is copied by hand later is upgraded too. */
  files: Files;
  /** The versions of the libraries that features import. */
  libraries: Record<string, string>;
}

/** The release whose projects kept no pristine copies. */
export const FIRST_RELEASE = '6a7f3bb2e6a1a27783706244fb623463456a4192';

/** What that release copied from outside `starter/`. This list must never change. */
const FROM_FIRST_RELEASE = [
  '.gitattributes',
  'Dockerfile',
  'compose.yaml',
  'deploy',
  'game/features',
  ...['install', 'prepare', 'run', 'source', 'start', 'tool'].map((name) => `scripts/${name}.js`),
];

/** A game starts, installs and is deployed as this repository is. */
const FROM_REPOSITORY = [...FROM_FIRST_RELEASE];

/** These tests drive the whole demo, with this repository's own harness. */
const NEEDS_THE_DEMO = /\/test\/(browser|cluster)\//;

const isCode = (path: string): boolean => !NEEDS_THE_DEMO.test(path) && !path.startsWith('assets/data/');

function readCode(root: string, fromRepository: readonly string[]): Template {
  const files = [...readFiles(join(root, 'starter'), ['.']), ...readFiles(root, fromRepository)];
  const { dependencies = {} } = readJson<Manifest>(join(root, 'game/package.json'));
  return {
    version: readJson<Manifest>(join(root, 'package.json')).version,
    files: new Map(files.filter(([path]) => isCode(path))),
    libraries: Object.fromEntries(
      Object.entries(dependencies).filter(([name]) => !name.startsWith('@tidewake/')),
    ),
  };
}

/** A starter's `package.json` adds to that of `starter/`. */
function addToManifest(base: Buffer, own: Buffer): Buffer {
  const [was, more] = [parseManifest(base), parseManifest(own)];
  const scripts = { ...was.scripts, ...more.scripts };
  const devDependencies = { ...was.devDependencies, ...more.devDependencies };
  return Buffer.from(asJson({ ...was, ...more, scripts, devDependencies }));
}

/** The template of the Tidewake in this folder. Of the other starters, it has only the features. */
export function readTemplate(root: string, starter: Starter): Template {
  const { files, ...template } = readCode(root, FROM_REPOSITORY);
  for (const each of STARTERS.filter((other) => other !== PLAIN)) {
    for (const [path, content] of readOwnFiles(root, each)) {
      if (!isCode(path) || (each !== starter && !featureOf(path))) continue;
      files.set(path, path === 'package.json' ? addToManifest(files.get(path)!, content) : content);
    }
  }
  const code = [...files].map(([path, content]) => [path, pointAtManual(content)] as const);
  return { ...template, files: new Map([...code, ...readManual(root)]) };
}

/** The starter that a template is of. */
export const starterOf = ({ files }: Template): Starter =>
  starterNamed(parseManifest(files.get('package.json')!).starter ?? PLAIN.name);

/** The template of a project that the first release made. */
export function readFirstTemplate(project: string, root: string): Template {
  if (!hasCommit(root, FIRST_RELEASE))
    throw new Error(
      `The files to merge from are those of commit ${FIRST_RELEASE.slice(0, 7)}, which this copy of Tidewake lacks. ` +
        'Run "git fetch --unshallow" here, or clone Tidewake with its history. Nothing was changed.',
    );
  const template = withCheckout(root, FIRST_RELEASE, (checkout) => readCode(checkout, FROM_FIRST_RELEASE));
  // A file that was copied from a later commit differs from that release's, but the user has not edited it.
  for (const version of versionsSince(root, FIRST_RELEASE, ['starter', ...FROM_FIRST_RELEASE])) {
    const path = version.path.replace(/^starter\//, '');
    const mine = isCode(path) ? readIfThere(project, path) : undefined;
    if (mine && blobId(mine) === version.id) template.files.set(path, mine);
  }
  return template;
}

/** The feature that a path belongs to. */
export const featureOf = (path: string): string | undefined => /^game\/features\/([^/]+)\//.exec(path)?.[1];

/** The features that these files are of. */
export const featuresIn = (files: Files): Set<string> =>
  new Set([...files.keys()].flatMap((path) => featureOf(path) ?? []));

/** Leaves out the files of all other features. */
export const withFeatures = (files: Files, names: readonly string[]): Files =>
  new Map([...files].filter(([path]) => [undefined, ...names].includes(featureOf(path))));
