import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, freePort, Program } from '../../src/index.ts';

const run = promisify(execFile);

export const PASSWORD = 'never-in-a-log';

/** A real server on a loopback port of its own, which a test can crash and bring back. */
class Service {
  #program?: Program;

  constructor(
    private readonly command: ConstructorParameters<typeof Program>,
    private readonly crashSignal: NodeJS.Signals,
    private readonly folder: string,
  ) {}

  async start(): Promise<void> {
    this.#program = new Program(...this.command);
    await this.#program.waitFor(/ready to accept/i);
  }

  async crash(): Promise<void> {
    await this.#program?.stop(this.crashSignal);
  }

  async remove(): Promise<void> {
    await this.crash();
    await rm(this.folder, { recursive: true, force: true });
  }
}

/** It keeps nothing on disk, so it comes back from a crash empty. */
export async function startRedis() {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-redis-'));
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD];
  const service = new Service(['redis-server', args, { cwd: folder }], 'SIGKILL', folder);
  await service.start();
  return Object.assign(service, { url: `redis://:${PASSWORD}@127.0.0.1:${port}` });
}

export async function startPostgres() {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-postgres-'));
  const owner = await postgresOwner();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };

  const initArgs = ['-D', folder, '--username=tidewake', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await run(await postgresProgram('initdb'), initArgs, options);
  const args = ['-D', folder, '-p', `${port}`, '-h', '127.0.0.1', '-k', ''];
  // SIGQUIT is Postgres's own crash: it ends every backend with no checkpoint.
  const service = new Service([await postgresProgram('postgres'), args, options], 'SIGQUIT', folder);
  await service.start();

  const urlOf = (database: string) => `postgres://tidewake:${PASSWORD}@127.0.0.1:${port}/${database}`;
  async function newDatabase(): Promise<string> {
    const name = randomUUID();
    await query(urlOf('postgres'), `create database "${name}"`);
    return urlOf(name);
  }
  return Object.assign(service, { port, newDatabase });
}

export async function query<Row extends pg.QueryResultRow>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql)).rows;
  } finally {
    await client.end();
  }
}

/** Postgres refuses to run as root, so root runs it as the user that its package made. */
async function postgresOwner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = async (flag: string) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

/** Debian keeps the server's programs off PATH, in a folder for each version. */
async function postgresProgram(name: string): Promise<string> {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? await readdir(debian) : [];
  return (
    findProgram(
      [name],
      versions.map((version) => join(debian, version, 'bin')),
    ) ?? name
  );
}
