import { Command, type Option } from 'commander';
import { StartupError } from '../startup-error.ts';

/** A command whose mistakes are thrown as StartupError. `--help` and `--version` print and exit. */
export function strictCommand(name: string, excessHint: string): Command {
  return new Command(name).configureOutput({ outputError: () => {} }).exitOverride((error) => {
    if (error.exitCode === 0) return;
    const hint = error.code === 'commander.excessArguments' ? excessHint : 'See --help.';
    throw new StartupError(`${error.message.replace(/^error: /, '')}\n${hint}`);
  });
}

/**
 * npm takes a flag for one of its own settings unless `--` comes first, and under PowerShell older versions lose that
 * `--`. The setting is not obeyed: it may have lost its value, and the same variable can come from an `.npmrc`.
 */
export function refuseFlagsKeptByNpm(
  options: readonly Option[],
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): void {
  const kept = options.find(
    (option) =>
      env[`npm_config_${option.name().replaceAll('-', '_')}`] &&
      !args.some((arg) => arg.split('=')[0] === option.long),
  );
  if (!kept) return;
  throw new StartupError(
    `npm kept ${kept.long} for itself. Put -- before the flags, and in PowerShell put it in quotes: npm start '--' ${kept.long}`,
  );
}
