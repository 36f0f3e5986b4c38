import { resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';

const wholeNumber = (max: number, min = 0) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .trim()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
};
// Given `--database --dev`, commander takes the second flag as the first one's value.
const text = z
  .string()
  .trim()
  .regex(/^(?!--|$)/, 'needs a value');
const onOff = z.stringbool('must be true or false');
const commaList = text.transform((list) => list.split(/\s*,\s*/).filter(Boolean));
const isUrl = (location: string) => location.includes('://');

const webOrigin = z
  .url({ protocol: /^https?$/, error: 'must be a web origin, such as https://example.com' })
  .refine((url) => !url.includes('*'), 'must name each origin in full, without *')
  .transform((url) => new URL(url).origin);

function areSubnets(subnets: string[]): boolean {
  try {
    proxyAddr.compile(subnets);
    return true;
  } catch {
    return false;
  }
}

/** For a flag whose value is optional: bare or `true` stands for `on`, and `false` for `off`. */
const switchOr = (on: string, off: string) =>
  text.transform((value) => {
    const isOn = onOff.safeParse(value).data;
    return isOn === undefined ? value : isOn ? on : off;
  });

const proxies = switchOr('1', '0')
  .transform((value) => (/^\d+$/.test(value) ? Number(value) : value.split(/\s*,\s*/)))
  .refine(
    (value) => typeof value === 'number' || areSubnets(value),
    'must be a number of proxies, or their addresses, such as 10.0.0.0/8',
  );

/** From the text of each flag or environment variable to what the server runs with. */
export const serverOptions = z
  .object({
    port: wholeNumber(65_535).default(2567),
    host: switchOr('0.0.0.0', '127.0.0.1').default('127.0.0.1'),
    /** An absolute path. */
    data: text.transform((folder) => resolve(folder)).optional(),
    /** An absolute path or a URL. */
    database: text
      // Taken for a path, a mistyped URL would start the game on an empty SQLite file. `C:` is a drive.
      .regex(/^(?![a-z][\w+.-]+:(?!\/\/))/i, 'must be a file path, or a URL that starts with postgres://')
      .transform((location) => (isUrl(location) || location === ':memory:' ? location : resolve(location)))
      .prefault('.tidewake/tidewake.db'),
    redis: z
      .url({ protocol: /^rediss?$/, error: 'must be a URL, such as redis://localhost:6379' })
      .optional(),
    /** Added round trip, in milliseconds. */
    latency: wholeNumber(5000).default(0),
    dev: onOff.default(false),
    allowOrigin: commaList.pipe(z.array(webOrigin)).default([]),
    loadFrom: commaList.pipe(z.array(webOrigin)).default([]),
    /** How many proxies stand before the server, or their addresses. */
    trustProxy: proxies.default(0),
    /** `host[:port][/prefix]`: a socket takes its scheme from the page. */
    publicAddress: text
      .transform((address) => address.replace(/^(https?|wss?):\/\//, '').replace(/\/+$/, ''))
      .refine(
        (address) => !isUrl(address) && URL.canParse(`http://${address}`),
        'must be a host with an optional port and path, such as play.example.com/one',
      )
      .optional(),
    maxRooms: wholeNumber(10_000, 4).default(500),
    /** Both are for each address, in ten minutes. */
    maxNewRooms: wholeNumber(1_000_000, 1).default(40),
    maxWrongCodes: wholeNumber(1_000_000, 1).default(30),
    metricsPort: wholeNumber(65_535).optional(),
    metricsHost: text.default('127.0.0.1'),
    logLevel: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .default('info'),
    logFormat: z
      .enum(['text', 'json'], 'must be text or json')
      .default(() => (process.stderr.isTTY ? 'text' : 'json')),
    cameraMode: text.optional(),
    cameraAlignSlope: onOff.optional(),
  })
  .refine(({ redis, database }) => !redis || /^postgres(ql)?:/i.test(database), {
    path: ['redis'],
    error:
      'needs a postgres:// URL in --database or DATABASE_URL too, so that all processes share their heroes',
  });

export type ServerOptions = z.output<typeof serverOptions>;
