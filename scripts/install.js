import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { ROOT, npmProgram, runNode } from './run.js';

const STAMP = `${ROOT}node_modules/.tidewake-installed`;

const lockfileHash = () =>
  createHash('sha256')
    .update(readFileSync(`${ROOT}package-lock.json`))
    .digest('hex');

function requireSupportedNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`Tidewake needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

export function markInstalled() {
  writeFileSync(STAMP, lockfileHash());
}

/** Installs on a fresh clone and after the lockfile changes. It can use nothing but Node itself. */
export function ensureInstalled() {
  requireSupportedNode();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockfileHash()) return;

  console.error('Installing dependencies…');
  const flags = [
    '--ignore-scripts --no-save --prefer-offline --no-audit --no-fund --loglevel=error',
    // The npm command that called us passes its own settings down through the environment.
    '--include=dev --global=false --dry-run=false',
  ];
  runNode([npmProgram(), 'install', ...flags.join(' ').split(' ')], { quiet: true });
  markInstalled();
}
