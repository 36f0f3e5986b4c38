import { parseArgs } from 'node:util';
import { PLAIN, STARTERS, starterNamed, type Starter } from './starters.ts';

const USAGE =
  'Say where, and which features to copy, as in: npm run new ../my-game chat. For another starter: npm run new ../my-game -- --from party';

/**
 * What `npm run new` was asked for. Without `--` before it, npm keeps `--from` for itself, and passes it on as `npmFrom`:
 * the starter's name after `--from=party`, but "true" after `--from party`, whose name is then among the other words.
 */
export function readArguments(
  args: string[],
  npmFrom?: string,
): { folder: string; starter: Starter; wanted: string[] } {
  const { values, positionals } = parseArgs({
    args,
    options: { from: { type: 'string' } },
    allowPositionals: true,
    strict: false,
  });
  const unknown = Object.keys(values).find((flag) => flag !== 'from');
  if (unknown) throw new Error(`There is no flag "${unknown}". ${USAGE}`);

  let name = values.from ?? npmFrom ?? PLAIN.name;
  if (name === 'true') {
    const index = positionals.findLastIndex((word) => STARTERS.some((each) => each.name === word));
    name = positionals.splice(index < 0 ? 1 : index, 1)[0] ?? true;
  }
  const [folder, ...wanted] = positionals;
  if (!folder || typeof name !== 'string') throw new Error(USAGE);
  return { folder, starter: starterNamed(name), wanted };
}

/** The folder that `npm run upgrade` or `upgrade:undo` was given. They take nothing else. */
export function readGameFolder(command: string, args: string[], env: NodeJS.ProcessEnv): string {
  const usage = `Say which game, as in: npm run ${command} ../my-game`;
  const { values, positionals } = parseArgs({ args, allowPositionals: true, strict: false });
  // Without `--` before it, npm keeps `--dry-run` for itself, and still runs the script.
  const flag = env.npm_config_dry_run === 'true' ? 'dry-run' : Object.keys(values)[0];
  if (flag) throw new Error(`There is no flag "${flag}". ${usage}`);
  const [folder, ...more] = positionals;
  if (!folder) throw new Error(usage);
  if (more.length > 0) throw new Error(`Name one folder, in quotes if its path has spaces. ${usage}`);
  return folder;
}
