import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { until } from './until.ts';

/** The environment less the server's settings, so that no test ever reaches a developer's own database. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const isSetting = /^(PORT|DATABASE_URL|REDIS_URL|TIDEWAKE_.*|VITE_.*|NODE_ENV|INIT_CWD)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting.test(name)));
}

/** A loopback port that was free a moment ago, for programs that cannot pick their own. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The server and the bots stop when this channel closes, so a test that dies leaves no process behind. */
export const WITH_CHANNEL: SpawnOptions = { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] };

/** A child process whose output is kept. */
export class Program {
  readonly child: ChildProcess;
  /** Standard output and standard error so far, interleaved. */
  output = '';
  /** The exit code, or null after a fatal signal. */
  exited: Promise<number | null>;

  constructor(command: string, args: readonly string[], options: SpawnOptions = {}) {
    this.child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    this.child.on('error', (error) => (this.output += error.message));
    this.exited = new Promise((resolve) => this.child.on('close', resolve));
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Waits for the output to match. Fails, with that output, if the program ends or the time runs out. */
  async waitFor(pattern: RegExp, timeoutMs = 60_000): Promise<RegExpExecArray> {
    await until(() => pattern.test(this.output) || !this.running, { timeoutMs }).catch(() => {});
    if (!pattern.test(this.output)) await this.stop('SIGKILL');
    const match = pattern.exec(this.output);
    if (!match)
      throw new Error(`${this.child.spawnargs.join(' ')} never printed ${pattern}:\n${this.output}`);
    return match;
  }

  /** Asks it to end by closing its channel, which is the only polite way on Windows. It needs `WITH_CHANNEL`. */
  hangUp(): Promise<number | null> {
    // Node raises no 'close' for a child whose channel was closed from this end.
    this.exited = new Promise((resolve) => this.child.once('exit', resolve));
    this.child.disconnect();
    return this.exited;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (process.platform === 'win32' && signal !== 'SIGKILL' && this.child.connected) return this.hangUp();
    this.child.kill(signal);
    return this.exited;
  }
}
