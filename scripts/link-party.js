import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './run.js';

export const PARTY = join(ROOT, 'starters/party');

/** The demo's features that the party game has too. */
export const BORROWED_FEATURES = ['combat', 'pads'];

/** The files of `starter/` that it cannot run without. */
const BORROWED_FILES = [
  'apps/bots/src/main.ts',
  'apps/client/src/features.ts',
  'apps/server/src/main.ts',
  'tsconfig.json',
  'tsconfig.source.json',
];

/** Vite serves nothing from outside a project unless it is told to. */
const VITE_CONFIG = 'apps/client/vite.config.js';

/** Whether a path in `starters/party` is one that `linkParty` or a tool has put there. @param {string} path */
export const isFilledIn = (path) =>
  [...BORROWED_FILES, VITE_CONFIG].includes(path) ||
  BORROWED_FEATURES.some((name) => path.startsWith(`game/features/${name}/`)) ||
  /^apps\/(server|client\/dist)\/|(^|\/)\.tidewake\/|\.schema\.json$/.test(path);

/**
 * Leaves a file alone if it is up to date, since a running `dev` watches it.
 * @param {string} path
 * @param {string} content
 */
function put(path, content) {
  const file = join(PARTY, path);
  if (existsSync(file) && readFileSync(file, 'utf8') === content) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Fills in what `starters/party` borrows, so that it runs where it lies, on the engine's sources. Git ignores all of it. */
export function linkParty() {
  for (const path of BORROWED_FILES) put(path, readFileSync(join(ROOT, 'starter', path), 'utf8'));
  const allow = ['game', 'packages', 'node_modules'].map((folder) => join(ROOT, folder));
  put(VITE_CONFIG, `export default ${JSON.stringify({ server: { fs: { allow } } })};\n`);
  mkdirSync(join(PARTY, 'game/features'), { recursive: true });
  for (const path of BORROWED_FEATURES.map((name) => `game/features/${name}`)) {
    try {
      symlinkSync(`../../../../${path}`, join(PARTY, path), 'junction');
    } catch (error) {
      if (!existsSync(join(PARTY, path))) throw error;
    }
  }
}
