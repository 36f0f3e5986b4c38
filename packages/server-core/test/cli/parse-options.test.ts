import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FLAGS } from '../../src/cli/flags.ts';
import { describeLinks, parseOptions } from '../../src/cli/index.ts';
import { StartupError } from '../../src/startup-error.ts';

const parse = (line: string, env = {}) => parseOptions(line.split(' ').filter(Boolean), env);

describe('parseOptions', () => {
  it('defaults to a private server: loopback, no dev commands, no metrics, nobody trusted', () => {
    expect(parse('')).toMatchObject({
      port: 2567,
      host: '127.0.0.1',
      database: resolve('.tidewake/tidewake.db'),
      latency: 0,
      dev: false,
      allowOrigin: [],
      trustProxy: 0,
      metricsPort: undefined,
    });
  });

  it.each([
    ['--host', { host: '0.0.0.0' }],
    ['--host --port 80', { host: '0.0.0.0', port: 80 }],
    ['--host ::1', { host: '::1' }],
    ['--data art', { data: resolve('art') }],
    ['--database postgres://db/game', { database: 'postgres://db/game' }],
    ['--database C:/games/a.db', { database: resolve('C:/games/a.db') }],
    ['--trust-proxy', { trustProxy: 1 }],
    ['--trust-proxy 2', { trustProxy: 2 }],
    ['--trust-proxy loopback,10.0.0.0/8', { trustProxy: ['loopback', '10.0.0.0/8'] }],
    ['--public-address wss://a.example/one/', { publicAddress: 'a.example/one' }],
    [
      '--allow-origin https://A.example/game/,http://b.example:81 --allow-origin https://c.example:443',
      { allowOrigin: ['https://a.example', 'http://b.example:81', 'https://c.example'] },
    ],
  ])('reads %s', (line, expected) => {
    expect(parse(line)).toMatchObject(expected);
  });

  it('lets a flag win over its variable, even a bad one', () => {
    expect(parse('--port 1', { PORT: 'x', TIDEWAKE_LATENCY: '80' })).toMatchObject({ port: 1, latency: 80 });
  });

  it.each(['false', '0', 'off', 'no', ''])('leaves every switch off for the value "%s"', (off) => {
    const env = { TIDEWAKE_DEV: off, TIDEWAKE_TRUST_PROXY: off, TIDEWAKE_HOST: off };
    expect(parse('', env)).toMatchObject({ dev: false, trustProxy: 0, host: '127.0.0.1' });
  });

  it.each(['true', '1', 'on', 'YES'])('turns every switch on for the value "%s"', (on) => {
    const env = { TIDEWAKE_DEV: on, TIDEWAKE_TRUST_PROXY: on, TIDEWAKE_HOST: on };
    expect(parse('', env)).toMatchObject({ dev: true, trustProxy: 1, host: '0.0.0.0' });
  });

  it.each([
    ['--port 70000', {}, '--port must be a whole number from 0 to 65535 (got "70000")'],
    ['--latency=-5', {}, '--latency must be a whole number'],
    ['', { PORT: '80a' }, 'PORT must be a whole number'],
    ['', { TIDEWAKE_CAMERA_ALIGN_SLOPE: 'maybe' }, 'TIDEWAKE_CAMERA_ALIGN_SLOPE must be true or false'],
    ['--allow-origin example.com', {}, '--allow-origin must be a web origin'],
    ['--allow-origin *', {}, '--allow-origin must be a web origin'],
    ['--trust-proxy everyone', {}, '--trust-proxy must be a number of proxies'],
    ['--redis redis://localhost', {}, '--redis needs a postgres:// URL'],
    ['--database postgres:/db/game', {}, '--database must be a file path, or a URL'],
    ['', { DATABASE_URL: 'localhost:5432/game' }, 'DATABASE_URL must be a file path, or a URL'],
    ['--prot 1', {}, 'Did you mean --port?'],
    ['--data', {}, "'--data <folder>' argument missing"],
    ['--database --dev', {}, '--database needs a value'],
    ['3000', {}, 'npm start -- --port 3000'],
    ['', { npm_config_host: 'true' }, "in PowerShell put it in quotes: npm start '--' --host"],
    ['2', { npm_config_trust_proxy: 'true' }, 'npm kept --trust-proxy'],
  ])('names the cause for "%s" %o', (line, env, message) => {
    expect(() => parse(line, env)).toThrow(StartupError);
    expect(() => parse(line, env)).toThrow(message);
  });

  it('does not repeat a URL that may hold a password', () => {
    expect(() => parse('', { REDIS_URL: 'http://:hunter2@host' })).toThrow(/^REDIS_URL (?!.*hunter2)/s);
  });

  it('has every flag and variable in the manual', () => {
    const manual = readFileSync(new URL('../../../../docs/server.md', import.meta.url), 'utf8');
    for (const [usage, variable] of Object.values(FLAGS)) {
      expect(manual).toMatch(new RegExp(`\`${usage.split(' ')[0]}[ \`].*\`${variable}\``));
    }
  });
});

describe('describeLinks', () => {
  const card = { family: 'IPv4', netmask: '', mac: '', cidr: null } as const;
  const interfaces = {
    lo: [{ ...card, address: '127.0.0.1', internal: true }],
    wifi: [{ ...card, address: '192.168.1.7', internal: false }],
  };
  const links = (host: string) => describeLinks(host, 2567, interfaces).match(/http\S+/g);

  it('says what to set when only this machine can connect', () => {
    expect(describeLinks('127.0.0.1', 2567)).toMatch(/--host[^]*hosting platform.*TIDEWAKE_HOST=0\.0\.0\.0/);
  });

  it('gives LAN links only when they would work', () => {
    expect(links('127.0.0.1')).toEqual(['http://localhost:2567']);
    expect(links('0.0.0.0')).toEqual(['http://localhost:2567', 'http://192.168.1.7:2567']);
    expect(links('::1')).toEqual(['http://[::1]:2567']);
  });
});
