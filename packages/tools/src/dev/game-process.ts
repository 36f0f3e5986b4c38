import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { DevServerMessage } from '@tidewake/server-core/internal';

/** The game server under `npm run dev`, on a private port that it keeps across restarts. */
export class GameProcess {
  /** 0 until the first start. */
  port = 0;
  /** Settles when the latest restart has, with whether the server came up. */
  ready = Promise.resolve(false);
  private child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    private readonly args: readonly string[],
    private readonly onRulesChanged: () => void,
  ) {}

  get running(): boolean {
    return this.child?.connected ?? false;
  }

  restart(): Promise<boolean> {
    return (this.ready = this.ready.then(() => this.stop()).then(() => this.start()));
  }

  /** Closing the channel makes the server save and exit, on Windows too. */
  async stop(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    if (child.connected) child.disconnect();
    await once(child, 'exit');
  }

  private start(): Promise<boolean> {
    // The later of two flags wins.
    const behindVite = ['--dev', '--host=127.0.0.1', `--port=${this.port}`, '--trust-proxy=loopback'];
    const child = fork(this.program, [...this.args, ...behindVite], {
      execArgv: ['--enable-source-maps'],
      env: { ...process.env, TIDEWAKE_BEHIND_VITE: 'true' },
    });
    this.child = child;
    return new Promise((resolve) => {
      child.on('exit', () => resolve(false));
      child.on('message', (message: DevServerMessage) => {
        if (message === 'rules changed') return this.onRulesChanged();
        this.port = message.port;
        resolve(true);
      });
    });
  }
}
