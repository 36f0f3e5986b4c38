// npm runs this after `npm install`, before `npm pack`, and when it installs from a git URL.
import { existsSync } from 'node:fs';
import { ensureInstalled, markInstalled } from './install.js';
import { buildQuietly, ROOT } from './run.js';

const justInstalled = process.env.npm_command === 'install' || process.env.npm_command === 'ci';

if (justInstalled && existsSync(`${ROOT}node_modules/vite`)) markInstalled();
else ensureInstalled();
// A build restored from the cache leaves older builds' files beside it, which a package must not carry.
buildQuietly({ afresh: !justInstalled });
