import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

/** Fills in what `starters/party` borrows, so that it runs where it lies, on the engine's sources. Git ignores all of it. */
export function linkParty() {
  for (const path of BORROWED_FILES.filter((each) => !existsSync(join(PARTY, each))))
    cpSync(join(ROOT, 'starter', path), join(PARTY, path));
  mkdirSync(join(PARTY, 'game/features'), { recursive: true });
  for (const path of BORROWED_FEATURES.map((name) => `game/features/${name}`))
    if (!existsSync(join(PARTY, path))) symlinkSync(join(ROOT, path), join(PARTY, path), 'junction');
  // Vite serves nothing from outside a project unless it is told to.
  const allow = ['game', 'packages', 'node_modules'].map((folder) => join(ROOT, folder));
  const config = `export default ${JSON.stringify({ server: { fs: { allow } } })};\n`;
  const configFile = join(PARTY, 'apps/client/vite.config.js');
  if (!existsSync(configFile)) writeFileSync(configFile, config);
}
