import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, onTestFinished } from 'vitest';
import { cleanEnvironment, PLAY_LINK, Program, ROOT } from '../../src/index.ts';

/** The version of npm that the tests use. To try another: `TEST_NPM=10 npm run test:install`. */
const NPM_VERSION = process.env.TEST_NPM ?? 'latest';

/** A user's shell: nothing from the npm script that runs these tests, and none of this clone's programs. */
function usersEnvironment(): NodeJS.ProcessEnv {
  const inherited = /^(npm_(package|lifecycle|command|config_local_prefix)|TURBO_|VITEST)/;
  const env = Object.fromEntries(
    Object.entries(cleanEnvironment()).filter(([name]) => !inherited.test(name)),
  );
  const path = env.PATH?.split(delimiter).filter((folder) => !folder.includes(join('node_modules', '.bin')));
  return {
    ...env,
    PATH: path?.join(delimiter),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };
}

/** What npm says of the machine's own Node and settings, whatever project it runs in. */
const ABOUT_THE_MACHINE = /^npm warn (cli npm v\S+ does not support Node|Unknown (user|env) config)/;

/** The lines of a program's output that tell of trouble. */
export const complaintsIn = (output: string): string[] =>
  output.split('\n').filter((line) => /warn|error|telemetry/i.test(line) && !ABOUT_THE_MACHINE.test(line));

/** A folder far from any `node_modules`, with its own npm and a git repository of the working tree as it is now. */
export function createSandbox() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tidewake-install-')));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const env = usersEnvironment();

  const run = (cwd: string, command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  function folder(name: string): string {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  }

  /** Starts a command that runs until the test ends. `interrupt` is Ctrl+C, which reaches the whole process group. */
  function start(cwd: string, command: string, ...args: string[]) {
    const program = new Program(command, args, { cwd, env, detached: true });
    let closed = false;
    const exited = program.exited.finally(() => (closed = true));
    function interrupt(): Promise<number | null> {
      if (!closed && program.child.pid) process.kill(-program.child.pid, 'SIGINT');
      return exited;
    }
    onTestFinished(async () => void (await interrupt()));
    return { program, interrupt };
  }

  /** Starts a command that serves the game. */
  async function serve(cwd: string, command: string, ...args: string[]) {
    const { program, interrupt } = start(cwd, command, ...args);
    const [, port] = await program.waitFor(PLAY_LINK, 400_000);
    return { url: `http://127.0.0.1:${port}`, program, interrupt };
  }

  /** What one of the repository's npm scripts says as it fails. */
  function refusal(...args: string[]): string {
    try {
      run(repository, 'npm', 'run', '--silent', ...args);
    } catch (error) {
      return (error as { stderr: string }).stderr;
    }
    throw new Error('It was not refused.');
  }

  /** Starts one of the repository's npm scripts, and kills it and all that it started as soon as `when` holds. */
  async function kill(when: () => boolean, ...args: string[]): Promise<void> {
    const program = new Program('npm', ['run', ...args], { cwd: repository, env, detached: true });
    while (!when()) {
      if (program.child.exitCode !== null) throw new Error(`It ended before the kill:\n${program.output}`);
      await setTimeout(10);
    }
    process.kill(-program.child.pid!, 'SIGKILL');
    await program.exited;
  }

  run(folder('npm'), 'npm', 'install', '--prefix=.', '--prefer-online', `npm@${NPM_VERSION}`);
  env.PATH = join(root, 'npm/node_modules/.bin') + delimiter + env.PATH;

  const repository = folder('repository');
  for (const file of run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  )) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '--all');
  run(repository, 'git', ...author, 'commit', '--no-verify', '--message=The working tree');

  return { repository, folder, run, start, serve, refusal, kill };
}

export type Sandbox = ReturnType<typeof createSandbox>;
