import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder, writeFiles, type Files } from './files.ts';

/** The line that opens each conflict that an upgrade marks. A file's first line may follow a byte order mark. */
export const CONFLICT_MARK = /^\uFEFF?<{7} your game\r?$/m;

/** Runs git. It fails if it exits with more than `highestStatus`. */
function git(cwd: string, args: string[], { highestStatus = 0, env = {} } = {}) {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  });
  if (error) throw new Error(`An upgrade needs git, which did not start: ${error.message}`);
  if (status === null || status > highestStatus)
    throw new Error(`git ${args[0]} failed: ${stderr.toString()}`);
  return { status, stdout };
}

/** Makes the changes from `base` to `theirs` in `mine`, and marks where both changed the same lines. */
export function mergeLines(base: Buffer, mine: Buffer, theirs: Buffer): { content: Buffer; clean: boolean } {
  return inTemporaryFolder((folder) => {
    writeFiles(folder, Object.entries({ base, mine, theirs }));
    const labels = ['your game', 'the earlier Tidewake', 'Tidewake'].flatMap((label) => ['-L', label]);
    // It exits with the number of conflicts, up to 127.
    const { status, stdout } = git(folder, ['merge-file', '--stdout', ...labels, 'mine', 'base', 'theirs'], {
      highestStatus: 127,
    });
    return { content: stdout, clean: status === 0 };
  });
}

/** Gives the new path of each file that was renamed or moved, by its earlier path. */
export function findRenames(before: Files, after: Files): Map<string, string> {
  const onlyIn = (these: Files, others: Files) => [...these].filter(([path]) => !others.has(path));
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  if (removed.length === 0 || added.length === 0) return new Map();
  return inTemporaryFolder((folder) => {
    writeFiles(join(folder, 'a'), removed);
    writeFiles(join(folder, 'b'), added);
    const flags = ['--no-index', '--find-renames=40%', '-l0', '--diff-filter=R', '--name-status', '-z'];
    const listed = git(folder, ['diff', ...flags, 'a', 'b'], { highestStatus: 1 }).stdout.toString();
    return new Map([...listed.matchAll(/R\d+\0a\/(.+?)\0b\/(.+?)\0/g)].map(([, from, to]) => [from!, to!]));
  });
}

export const hasCommit = (repository: string, commit: string): boolean =>
  git(repository, ['cat-file', '-e', `${commit}^{tree}`], { highestStatus: 128 }).status === 0;

/** The id that git gives a file with this content. */
export const blobId = (content: Buffer): string =>
  createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');

/** Each version of these files and folders that was committed after this commit. */
export function versionsSince(
  repository: string,
  commit: string,
  paths: readonly string[],
): { path: string; id: string }[] {
  const flags = ['--format=', '--raw', '--no-abbrev', '--no-renames', '-z'];
  const listed = git(repository, ['log', ...flags, `${commit}..HEAD`, '--', ...paths]).stdout.toString();
  return [...listed.matchAll(/ (\w{40}) [AM]\0(.+?)\0/g)].map(([, id, path]) => ({ path: path!, id: id! }));
}

/** Reads from a commit's files. The repository's own index and working tree are not touched. */
export function withCheckout<Result>(
  repository: string,
  commit: string,
  read: (root: string) => Result,
): Result {
  return inTemporaryFolder((folder) => {
    const root = join(folder, 'tree');
    mkdirSync(root);
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_WORK_TREE: root };
    git(repository, ['read-tree', '--reset', '-u', '--no-sparse-checkout', commit], { env });
    return read(root);
  });
}
