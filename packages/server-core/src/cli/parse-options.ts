import { Option, type Command } from 'commander';
import { refuseFlagsKeptByNpm, strictCommand } from './command.ts';
import { FLAGS } from './flags.ts';
import { serverOptions, type ServerOptions } from './options.ts';
import { StartupError } from '../startup-error.ts';

const MAY_HOLD_A_PASSWORD = new Set(['database', 'redis']);

function createCommand(version: string): Command {
  const command = strictCommand('tidewake', 'With npm, put -- before the flags: npm start -- --port 3000')
    .description('Serves the game and its page on one port. A flag wins over its environment variable.')
    .version(version)
    .addHelpText(
      'after',
      '\nCommands:\n  check [--data <folder>] [--json]    checks the data without serving it, and prints what was chosen for each model\n' +
        '  texts <language> [--data <folder>]  adds the texts that a language lacks to its file, for a translator to fill in\n' +
        '  admin <command>                     lists, kicks, bans, mutes and renames players; see admin --help',
    );
  for (const [name, [usage, variable, help]] of Object.entries(FLAGS)) {
    const option = new Option(usage, `${help} [${variable}]`);
    if (name === 'allowOrigin' || name === 'loadFrom')
      option.argParser((next, all?: string) => (all ? `${all},${next}` : next));
    command.addOption(option);
  }
  return command;
}

/** Reads flags, then the environment. `--help` and `--version` print and exit. */
export function parseOptions(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  version = 'unknown',
): ServerOptions {
  const command = createCommand(version);
  refuseFlagsKeptByNpm(command.options, args, env);
  const typed = command.parse(args, { from: 'user' }).opts<Record<string, string | true>>();

  // Not commander's env(), which reads TIDEWAKE_DEV=false as on. An empty variable counts as unset.
  const given = Object.entries(FLAGS).map(([name, [usage, variable]]) =>
    name in typed
      ? { name, source: usage.split(' ')[0], value: String(typed[name]) }
      : { name, source: variable, value: env[variable]?.trim() || undefined },
  );

  const result = serverOptions.safeParse(Object.fromEntries(given.map(({ name, value }) => [name, value])));
  if (result.success) return result.data;

  const problems = given.flatMap(({ name, source, value }) => {
    const issue = result.error.issues.find(({ path }) => path[0] === name);
    if (!issue) return [];
    return `${source} ${issue.message}${MAY_HOLD_A_PASSWORD.has(name) ? '' : ` (got "${value}")`}`;
  });
  throw new StartupError(problems.join('\n'));
}
