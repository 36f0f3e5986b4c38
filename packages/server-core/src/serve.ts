import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { FeatureError, type FeatureModules } from '@tidewake/schema/internal';
import { describeLinks, parseAdmin, parseOptions } from './cli/index.ts';
import { asFeature, faultsIn, runningFeature } from './faults/index.ts';
import type { Launched } from './launch.ts';
import { StartupError } from './startup-error.ts';

export interface Entry {
  /** The project's folder. */
  root: URL;
  /** For `--version`. */
  version: string;
  /** Loaders for each feature's `shared.ts` and `server.ts`. */
  features: FeatureModules<() => Promise<unknown>>;
}

/** What a server tells `npm run dev`, which prints the links and restarts it. */
export type DevServerMessage = { port: number } | 'rules changed';

/** The process is gone within 9 s, which is under the 10 s that Docker waits before it kills. */
const SHUTDOWN_LIMIT_MS = 8500;

/** Saves everyone before the process ends, whatever asks it to. */
function stopWithProcess({ log, stop }: Pick<Launched, 'log' | 'stop'>): void {
  let stopping = false;
  const shutDown = (cause: string) => {
    // Under npm, one Ctrl+C arrives twice.
    if (stopping) return;
    stopping = true;
    log.info({ cause }, 'saving and shutting down');
    setTimeout(() => {
      log.error('gave up waiting for the shutdown');
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS);
    stop().then(
      () => process.exit(0),
      (error: unknown) => {
        log.error({ err: error }, 'the shutdown failed');
        process.exit(1);
      },
    );
  };

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => shutDown(signal));
  // Windows has no SIGTERM, so a parent process asks by closing its channel.
  process.on('disconnect', () => shutDown('parent process left'));
  // Once the terminal is closed each log line fails, and logging that failure would leave no time to save.
  process.stderr.on('error', () => {});
  // Such as a throw in a feature's own timer, or a promise that it forgot to await.
  for (const event of ['uncaughtException', 'unhandledRejection'])
    process.on(event, (error: unknown) => faultsIn(log).report(runningFeature(), error));
}

/** Runs the server as this process, from its flags and environment. */
export async function serve({ root, version, features }: Entry): Promise<void> {
  // V8 sees patches and views outlive a collection, and starts allocating their like as if long-lived. They are not,
  // and the full collections that follow cost a crowded room about a tenth of its CPU.
  setFlagsFromString('--no-allocation-site-pretenuring');

  const tellDevServer = process.env.TIDEWAKE_BEHIND_VITE
    ? (message: DevServerMessage) => process.send?.(message)
    : undefined;
  try {
    const args = process.argv.slice(2);
    if (args[0] === 'admin') {
      const { order, database } = parseAdmin(args.slice(1), process.env);
      const { runAdmin } = await import('./admin/run-admin.ts');
      return console.log(await runAdmin(order, database));
    }
    const isCheck = args[0] === 'check';
    const isTexts = args[0] === 'texts';
    const flags = isCheck ? args.slice(1).filter((arg) => arg !== '--json') : args.slice(isTexts ? 2 : 0);
    const options = parseOptions(flags, process.env, version);
    // Imported late, so that --help and a bad flag answer at once.
    const [{ launch }, { projectAt }] = await Promise.all([
      import('./launch.ts'),
      import('./parts/project.ts'),
    ]);
    const modules: FeatureModules = {};
    for (const [path, load] of Object.entries(features))
      modules[path] = await asFeature(path.split('/').at(-2), load);

    const project = projectAt(fileURLToPath(root), modules);
    if (isTexts) {
      const { addBlanks, loadData } = await import('./data/index.ts');
      return console.log(
        await addBlanks(args[1] ?? '', project.textList, await loadData({ ...options, project })),
      );
    }
    if (isCheck) {
      const { checkData } = await import('./check-data.ts');
      return console.log(await checkData(project, options, args.includes('--json')));
    }

    const onRulesChanged = () =>
      tellDevServer ? tellDevServer('rules changed') : void (running = relaunch(running));
    /** Pages rejoin by themselves, find the data changed, and reload. */
    async function relaunch(earlier: Promise<Launched>): Promise<Launched> {
      const { log, port, stop } = await earlier;
      log.info('starting again with the changed data');
      await stop();
      return launch(project, { ...options, port }, onRulesChanged).catch(explain);
    }
    let running = launch(project, options, onRulesChanged);
    const server = await running;
    stopWithProcess({
      log: server.log,
      async stop() {
        const { stop, hasUnsaved } = await running;
        await stop();
        if (hasUnsaved()) throw new Error('The database did not take the last saves');
      },
    });
    if (tellDevServer) tellDevServer({ port: server.port });
    else console.log(describeLinks(options.host, server.port));
  } catch (error) {
    explain(error);
  }
}

function explain(error: unknown): never {
  if (!(error instanceof StartupError || error instanceof FeatureError)) throw error;
  console.error(error.message);
  process.exit(1);
}
