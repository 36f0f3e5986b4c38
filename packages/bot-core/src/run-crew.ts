import { Ending, type Connection } from '@tidewake/netcode';
import { serverBase } from '@tidewake/netcode/internal';
import { parseRoomCode } from '@tidewake/schema';
import { Command, InvalidArgumentError } from 'commander';
import { runBot, type BotSetup } from './bot.ts';
import { DEFAULT_CREW } from './identity.ts';

const MOST_BOTS = 500;

function parseCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_BOTS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_BOTS}.`);
}

function parseUrl(text: string): string {
  if (!isWebAddress(text))
    throw new InvalidArgumentError('It must be a web address, such as http://localhost:2567.');
  return new URL(text).searchParams.has('room') ? checkRoom(text) : text;
}

const isWebAddress = (text: string): boolean => /^(http|ws)s?:\/\//.test(text) && URL.canParse(text);

function checkRoom(text: string): string {
  if (parseRoomCode(text)) return text;
  throw new InvalidArgumentError("It must be a room's code of six letters, or an invite link.");
}

/** Runs bots as this process, from its arguments. */
export async function runCrew(setup: BotSetup): Promise<void> {
  const program = new Command('npm run bots --')
    .description('Fills a running game with bots that play the game.')
    .argument('[count]', 'how many bots join', parseCount, 5)
    .option(
      '--url <address>',
      'the server, or an invite link',
      parseUrl,
      `http://127.0.0.1:${process.env.PORT || 2567}`,
    )
    .option('--room <code>', "a room's code, or an invite link", checkRoom)
    .option('--crew <word>', 'another word gives another set of heroes', DEFAULT_CREW);
  // Under PowerShell, older versions of npm lose the `--`, and take what follows for their own settings.
  const kept = program.options.find((option) => process.env[`npm_config_${option.name()}`]);
  if (kept)
    program.error(
      `npm kept ${kept.long} for itself. In PowerShell, quote the dashes: npm run bots '--' ${kept.long}`,
    );
  program.parse();

  const [count] = program.processedArgs as [number];
  const {
    url: given,
    room: invite = '',
    crew,
  } = program.opts<{ url: string; room?: string; crew: string }>();
  const url = isWebAddress(invite) && program.getOptionValueSource('url') === 'default' ? invite : given;
  const room = parseRoomCode(invite || url);
  const playing = new Set<Connection>();

  async function finish(code: number): Promise<never> {
    await Promise.all([...playing].map((bot) => bot.leave()));
    process.exit(code);
  }

  // Windows has no SIGTERM, so a parent process asks by closing its channel.
  for (const cause of ['SIGINT', 'SIGTERM', 'disconnect']) process.once(cause, () => void finish(0));
  process.channel?.unref();

  try {
    for (let index = 0; index < count; index++) {
      const bot = await runBot(setup, { url, index, crew, room });
      playing.add(bot);
      bot.onEnd(({ reason, message }) => {
        playing.delete(bot);
        if (reason === 'left') return;
        console.error(`${bot.hero.name} has stopped. ${message}`);
        process.exitCode = 1;
      });
    }
    console.log(
      `${count === 1 ? '1 bot is' : `${count} bots are`} playing at ${serverBase(url).href} (Ctrl+C to stop)`,
    );
  } catch (error) {
    console.error((error as Error).message);
    if (playing.size === 0 && !(error instanceof Ending))
      console.error('Start the game with "npm start", or give its address with --url.');
    await finish(1);
  }
}
