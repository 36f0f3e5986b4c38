import type { ServerOptions } from './options.ts';

type Flag = readonly [usage: string, variable: string, help: string];

/** How each option is spelled as a flag and as an environment variable. */
export const FLAGS = {
  port: ['--port <number>', 'PORT', 'port for the game and its page; 0 picks a free one (default 2567)'],
  host: [
    '--host [address]',
    'TIDEWAKE_HOST',
    'address to listen on; bare: every interface (default loopback)',
  ],
  data: ['--data <folder>', 'TIDEWAKE_DATA', 'folder whose data files replace the built-in ones'],
  database: [
    '--database <file|url>',
    'DATABASE_URL',
    'SQLite file or postgres:// URL (default .tidewake/tidewake.db)',
  ],
  redis: ['--redis <url>', 'REDIS_URL', 'Redis through which several processes share matchmaking'],
  latency: ['--latency <ms>', 'TIDEWAKE_LATENCY', "time added to every player's round trip"],
  dev: ['--dev', 'TIDEWAKE_DEV', 'dev commands for every player, the tuning panel and live data files'],
  allowOrigin: [
    '--allow-origin <origins>',
    'TIDEWAKE_ALLOW_ORIGIN',
    'other sites whose pages may connect; repeat it, or use commas',
  ],
  loadFrom: [
    '--load-from <origins>',
    'TIDEWAKE_LOAD_FROM',
    'other sites that the page may load from; repeat it, or use commas',
  ],
  trustProxy: [
    '--trust-proxy [proxies]',
    'TIDEWAKE_TRUST_PROXY',
    'believe X-Forwarded-For from this many proxies, or from these addresses; bare: one proxy',
  ],
  publicAddress: [
    '--public-address <address>',
    'TIDEWAKE_PUBLIC_ADDRESS',
    'where players reach this process among several, as host[:port][/prefix]',
  ],
  maxRooms: [
    '--max-rooms <number>',
    'TIDEWAKE_MAX_ROOMS',
    'rooms open in this process, of which half may be private (default 500)',
  ],
  maxNewRooms: [
    '--max-new-rooms <number>',
    'TIDEWAKE_MAX_NEW_ROOMS',
    'rooms that one address may open in ten minutes, quick play aside (default 40)',
  ],
  maxWrongCodes: [
    '--max-wrong-codes <number>',
    'TIDEWAKE_MAX_WRONG_CODES',
    'wrong room codes that one address may try in ten minutes (default 30)',
  ],
  metricsPort: ['--metrics-port <number>', 'TIDEWAKE_METRICS_PORT', 'serve Prometheus metrics on this port'],
  metricsHost: [
    '--metrics-host <address>',
    'TIDEWAKE_METRICS_HOST',
    'address for metrics (default loopback)',
  ],
  logLevel: [
    '--log-level <level>',
    'TIDEWAKE_LOG_LEVEL',
    'debug, info, warn, error or silent (default info)',
  ],
  logFormat: ['--log-format <format>', 'TIDEWAKE_LOG_FORMAT', 'text or json (default text on a terminal)'],
  cameraMode: ['--camera-mode <mode>', 'TIDEWAKE_CAMERA_MODE', "overrides camera.json's mode"],
  cameraAlignSlope: [
    '--camera-align-slope <true|false>',
    'TIDEWAKE_CAMERA_ALIGN_SLOPE',
    "overrides camera.json's chase.alignToSlope",
  ],
} as const satisfies Record<keyof ServerOptions, Flag>;
