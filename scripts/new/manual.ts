import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Files } from './files.ts';

/** Where a project has the docs of its version. They keep Tidewake's layout there, so that their links hold. */
export const MANUAL_FOLDER = 'vendor/tidewake';

export const isInManual = (path: string): boolean => path.startsWith(`${MANUAL_FOLDER}/`);

/** The docs and the changelog, with every file that they link to, at their paths in a project. */
export function readManual(root: string): Files {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  // The loop also visits the paths that it adds.
  const paths = new Set(['CHANGELOG.md', ...pages.toSorted().map((name) => `docs/${name}`)]);
  const files: Files = new Map();
  for (const path of paths) {
    const found = statSync(join(root, path), { throwIfNoEntry: false });
    if (found?.isDirectory()) paths.add(posix.join(path, 'README.md'));
    // A project's `npm test` would run a copy of a feature's test.
    if (!found?.isFile() || /\.test\.tsx?$/.test(path)) continue;
    const content = readFileSync(join(root, path));
    files.set(`${MANUAL_FOLDER}/${path}`, content);
    if (!path.endsWith('.md')) continue;
    for (const [, link] of content.toString().matchAll(/(?:\]\(|src=")([^\s"#:)]+)["#)]/g))
      paths.add(posix.join(posix.dirname(path), link!));
  }
  return files;
}

/** Points a copied file's mentions of a page, such as `docs/deploy.md`, at the project's copy of that page. */
export const pointAtManual = (content: Buffer): Buffer =>
  Buffer.from(
    content.toString('latin1').replaceAll(/(?<=\s)docs\/[\w-]+\.md/g, `${MANUAL_FOLDER}/$&`),
    'latin1',
  );
