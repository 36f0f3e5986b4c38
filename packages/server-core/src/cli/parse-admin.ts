import { InvalidArgumentError, Option } from 'commander';
import { refuseFlagsKeptByNpm, strictCommand } from './command.ts';
import { FLAGS } from './flags.ts';
import { parseOptions } from './parse-options.ts';

const MAX_REASON_LENGTH = 200;
const UNIT_SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 };

function parseLength(text: string): number {
  const [, count, unit = '?'] = /^(\d{1,6}(?:\.\d+)?) *([a-z]+)$/i.exec(text.trim()) ?? [];
  const [, seconds = 0] =
    Object.entries(UNIT_SECONDS).find(([name]) => name.startsWith(unit.toLowerCase())) ?? [];
  const ms = Number(count) * seconds * 1000;
  if (!(ms > 0)) throw new InvalidArgumentError('Give a length such as 90s, 30m, 12h, 7d or 2w.');
  return ms;
}

function parseReason(text: string): string {
  if (text.startsWith('--')) throw new InvalidArgumentError('It needs a value.');
  if (text.length > MAX_REASON_LENGTH)
    throw new InvalidArgumentError(`It has ${MAX_REASON_LENGTH} characters at most.`);
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

const reason = new Option('--reason <text>', 'what the player is told').argParser(parseReason);
const length = new Option('--for <length>', 'such as 30m, 12h or 7d (default: until lifted)').argParser(
  parseLength,
);
const address = new Option('--address', 'also ban the address that they last played from');
const evenIfShared = new Option(
  '--even-if-shared',
  'ban their address although most players share it',
).implies({ address: true });
const json = new Option('--json', 'print JSON');
const database = new Option(FLAGS.database[0], `as for the server [${FLAGS.database[1]}]`);

const ACTIONS = {
  players: ['', 'list who is playing', json],
  bans: ['', 'list who is banned or muted', json],
  kick: ['<name>', 'put a player out of the game; they may come back', reason],
  ban: ['<name>', 'put a player out, and keep them out', reason, length, address, evenIfShared],
  unban: ['<name>', 'lift a ban, with that of its address'],
  mute: ['<name>', 'keep a player from chatting', reason, length],
  unmute: ['<name>', 'lift a mute'],
  rename: ['<name> <new>', 'give a hero another name'],
  code: ['<name>', 'print a new hero code, and refuse the old one'],
} as const;

export interface Terms {
  reason?: string | undefined;
  forMs?: number | undefined;
  address?: boolean | undefined;
  evenIfShared?: boolean | undefined;
}

export interface AdminOrder {
  action: keyof typeof ACTIONS;
  operands: string[];
  terms: Terms;
  asJson: boolean;
}

/** Reads what follows `tidewake admin`. */
export function parseAdmin(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): { order: AdminOrder; database: string } {
  const admin = strictCommand('tidewake admin', 'Put quotes round a name or a reason that has spaces.')
    .description('Acts on a running game through its database. <name> is a hero id, or a name in any case.')
    .configureHelp({ showGlobalOptions: true })
    .addOption(database);
  for (const [action, [operands, help, ...options]] of Object.entries(ACTIONS)) {
    const command = admin.command(`${action} ${operands}`).description(help);
    for (const option of options) command.addOption(option);
  }
  refuseFlagsKeptByNpm([database, reason, length, address, evenIfShared], args, env);
  admin.parse(args.length > 0 ? args : ['--help'], { from: 'user' });

  const command = admin.commands.find((each) => each.name() === admin.args[0])!;
  const typed = command.optsWithGlobals<
    Omit<Terms, 'forMs'> & { for?: number; json?: true; database?: string }
  >();
  const flags = typed.database === undefined ? [] : [`--database=${typed.database}`];
  return {
    order: {
      action: command.name() as AdminOrder['action'],
      operands: command.args,
      terms: {
        reason: typed.reason,
        forMs: typed.for,
        address: typed.address,
        evenIfShared: typed.evenIfShared,
      },
      asJson: typed.json ?? false,
    },
    database: parseOptions(flags, { DATABASE_URL: env.DATABASE_URL }).database,
  };
}
