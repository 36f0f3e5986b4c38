import { existsSync } from 'node:fs';
import { ensureInstalled } from './install.js';
import { ROOT, buildQuietly } from './run.js';

const SERVER = new URL('../apps/server/dist/main.js', import.meta.url);

ensureInstalled();
// `admin` runs beside a server, which is still reading the build that it started from.
if (process.argv[2] !== 'admin' || !existsSync(SERVER)) {
  console.error('Building…');
  buildQuietly();
}

// npm runs scripts in the project's root. Relative paths should start where the user typed the command, while
// heroes stay in one database.
process.env.DATABASE_URL ||= `${ROOT}.tidewake/tidewake.db`;
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import(SERVER.href);
