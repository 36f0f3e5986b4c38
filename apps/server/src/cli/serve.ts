import type { Launched, LaunchHooks } from '../launch.ts';
import type { ServerOptions } from './options.ts';
import { parseOptions } from './parse-options.ts';
import { StartupError } from './startup-error.ts';

/** The process is gone within 9 s, which is under the 10 s that Docker waits before it kills. */
const SHUTDOWN_LIMIT_MS = 8500;

/** Saves everyone before the process ends, whatever asks it to. */
function stopWithProcess({ log, stop }: Launched): void {
  let stopping = false;
  const shutDown = (cause: string, exitCode = 0) => {
    // Under npm, one Ctrl+C arrives twice.
    if (stopping) return;
    stopping = true;
    log.info({ cause }, 'saving and shutting down');
    setTimeout(() => {
      log.error('gave up waiting for the shutdown');
      process.exit(1);
    }, SHUTDOWN_LIMIT_MS);
    stop().then(
      () => process.exit(exitCode),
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
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'uncaught exception');
    shutDown('uncaught exception', 1);
  });
}

/** Runs the server as this process, from its flags and environment. */
export async function serve(hooks?: LaunchHooks): Promise<{ options: ServerOptions; port: number }> {
  try {
    const options = parseOptions(process.argv.slice(2), process.env);
    // Imported late, so that --help and a bad flag answer at once.
    const { launch } = await import('../launch.ts');
    const server = await launch(options, hooks);
    stopWithProcess(server);
    return { options, port: server.port };
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
