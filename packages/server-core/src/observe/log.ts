import { inspect } from 'node:util';
import { pino, type Logger } from 'pino';
import type { ServerOptions } from '../cli/index.ts';

export type Log = Logger;

interface Entry {
  time: string;
  level: string;
  msg?: string;
  err?: { stack?: string };
}

/** One JSON entry as a line for people. `inspect` escapes whatever a player's name could do to a terminal. */
function asText(json: string): string {
  const { time, level, msg = '', err, ...fields }: Entry = JSON.parse(json);
  const details = Object.entries(fields).map(
    ([name, value]) => ` ${name}=${inspect(value, { breakLength: Infinity })}`,
  );
  const clock = new Date(time).toTimeString().slice(0, 8);
  const cause = err ? `\n${err.stack ?? inspect(err)}` : '';
  const line = `${clock} ${level.padEnd(5)} ${msg}${details.join('')}${cause}`;
  return `${line.replace(/(?![\n\t])\p{Cc}/gu, '?')}\n`;
}

/** Logs go to standard error, which leaves standard output to the links. */
export function createLog(
  { logLevel, logFormat }: Pick<ServerOptions, 'logLevel' | 'logFormat'>,
  output: { write(line: string): unknown } = process.stderr,
): Log {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      redact: ['key', '*.key', 'roomCode', '*.roomCode'],
      ...(logFormat === 'text' && { base: null }),
    },
    { write: (json) => output.write(logFormat === 'text' ? asText(json) : json) },
  );
}
