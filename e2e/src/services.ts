import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chown, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Program, freePort } from '@tidewake/tools/internal/servers';
import pg from 'pg';
import { findProgram } from './find-program.ts';

const run = promisify(execFile);

export const PASSWORD = 'never-in-a-log';

/** Neither server starts under a locale that the machine lacks. */
const env = { ...process.env, LC_ALL: 'C' };

/** A frozen server keeps its connections open and answers nothing, like one behind a pulled cable. */
export const OUTAGES = ['crash', 'freeze'] as const;

/** A real server on a loopback port of its own, which a test can take away and bring back. */
class Service {
  #program?: Program;
  readonly #frozen: number[] = [];

  constructor(
    private readonly command: ConstructorParameters<typeof Program>,
    private readonly crashSignal: NodeJS.Signals,
    private readonly folder: string,
  ) {}

  /** Ends any outage. */
  async start(): Promise<void> {
    this.#thaw();
    if (this.#program?.running) return;
    this.#program = new Program(...this.command);
    await this.#program.waitFor(/ready to accept|process up/i);
  }

  async crash(): Promise<void> {
    this.#thaw();
    await this.#program?.stop(this.crashSignal);
  }

  /** `findWorkers` names the server's other processes, once it can start no more. */
  async freeze(findWorkers: () => Promise<number[]> = async () => []): Promise<void> {
    const stop = (pid: number) => process.kill(pid, 'SIGSTOP') && this.#frozen.push(pid);
    stop(this.#program!.child.pid!);
    for (const pid of await findWorkers()) stop(pid);
  }

  async remove(): Promise<void> {
    await this.crash();
    await rm(this.folder, { recursive: true, force: true });
  }

  #thaw(): void {
    for (const pid of this.#frozen.splice(0).toReversed()) process.kill(pid, 'SIGCONT');
  }
}

/** It keeps nothing on disk, so it comes back from a crash empty. */
export async function startRedis() {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-redis-'));
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD];
  const service = new Service(['redis-server', args, { cwd: folder, env }], 'SIGKILL', folder);
  await service.start();
  return Object.assign(service, { url: `redis://:${PASSWORD}@127.0.0.1:${port}` });
}

export async function startPostgres() {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-postgres-'));
  const owner = await postgresOwner();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env };

  const initArgs = ['-D', folder, '--username=tidewake', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await run(await postgresProgram('initdb'), initArgs, options);
  // A certificate that is its own authority, under the names that Postgres looks for. Clients need not use it.
  const certify = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
  await run('openssl', [...certify.split(' '), '-keyout', 'server.key', '-out', 'server.crt'], options);
  const args = ['-D', folder, '-p', `${port}`, '-h', '127.0.0.1', '-k', '', '-l'];
  // SIGQUIT is Postgres's own crash: it ends every backend with no checkpoint.
  const service = new Service([await postgresProgram('postgres'), args, options], 'SIGQUIT', folder);
  await service.start();

  const urlOf = (database: string) => `postgres://tidewake:${PASSWORD}@127.0.0.1:${port}/${database}`;
  async function newDatabase(): Promise<string> {
    const name = randomUUID();
    await query(urlOf('postgres'), `create database "${name}"`);
    return urlOf(name);
  }
  const freezeWith = service.freeze.bind(service);
  const freeze = () =>
    withClient(urlOf('postgres'), (client) =>
      freezeWith(async () => {
        const backends = `select pid from pg_stat_activity where datname <> 'postgres'`;
        return (await client.query<{ pid: number }>(backends)).rows.map(({ pid }) => pid);
      }),
    );
  return Object.assign(service, { port, newDatabase, freeze, certificate: join(folder, 'server.crt') });
}

/** Before the Postgres on that port, with every setting of the pool but its mode left at the default. */
export async function startPgBouncer(postgresPort: number, mode: 'session' | 'transaction') {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'tidewake-pgbouncer-'));
  const owner = await postgresOwner();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgresPort} user=tidewake`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${mode}`,
  ];
  await writeFile(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const program = findProgram(['pgbouncer'], ['/usr/sbin']) ?? 'pgbouncer';
  const service = new Service(
    [program, ['pgbouncer.ini'], { ...owner, cwd: folder, env }],
    'SIGKILL',
    folder,
  );
  await service.start();
  return Object.assign(service, { port });
}

export function query<Row extends pg.QueryResultRow>(url: string, sql: string): Promise<Row[]> {
  return withClient(url, async (client) => (await client.query<Row>(sql)).rows);
}

async function withClient<Result>(url: string, use: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await use(client);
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
