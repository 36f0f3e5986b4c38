import { expect, it } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { sourceOf } from '../../src/http/index.ts';

const [PLAYER, CDN] = ['203.0.113.1', '198.51.100.2'];

function source(flags: string, remoteAddress: string, forwardedFor?: string, headers = {}) {
  const request = { socket: { remoteAddress }, headers: { ...headers, 'x-forwarded-for': forwardedFor } };
  return sourceOf(request as never, parseOptions(flags.split(' ').filter(Boolean)));
}

it.each([
  ['', '127.0.0.1'],
  ['--trust-proxy', CDN],
  ['--trust-proxy 2', PLAYER],
  ['--trust-proxy loopback', CDN],
  ['--trust-proxy 10.0.0.0/8', '127.0.0.1'],
])('with "%s", takes a twice-forwarded request to be from %s', (flags, address) => {
  expect(source(flags, '127.0.0.1', `${PLAYER}, ${CDN}`).address).toBe(address);
});

it.each([
  ['2001:db8:1:2::1', '2001:db8:1:2::/64'],
  ['2001:0DB8:0001:0002:ffff:ffff:ffff:ffff', '2001:db8:1:2::/64'],
  ['[2001:db8:1:2::9]:50000', '2001:db8:1:2::/64'],
  ['2001:db8:1:3::1', '2001:db8:1:3::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  [`::ffff:${PLAYER}`, PLAYER],
  [`${PLAYER}:50000`, PLAYER],
  ['made-up', 'unknown'],
])('counts %s as %s', (forwardedFor, address) => {
  expect(source('--trust-proxy', '127.0.0.1', forwardedFor).address).toBe(address);
});

it("knows the server's own machine, through the dev server too, and nobody who claims to be it", () => {
  expect(source('', '::1').address).toBeUndefined();
  expect(source('--trust-proxy', '::ffff:127.0.0.1').address).toBeUndefined();
  expect(source('--trust-proxy loopback', '127.0.0.1', '::1').address).toBeUndefined();

  expect(source('--trust-proxy', PLAYER, '127.0.0.1').address).toBe('127.0.0.1');
  for (const flags of ['', '--trust-proxy'])
    expect(source(flags, '127.0.0.1', '127.0.0.1').address).toBe('127.0.0.1');
  expect(source('--trust-proxy', '127.0.0.1', `127.0.0.1, ${PLAYER}`).address).toBe(PLAYER);
  expect(source('', '127.0.0.1', undefined, { 'x-real-ip': PLAYER }).address).toBe('127.0.0.1');
});

it.each([
  ['a player who connects directly', true, '', PLAYER],
  ['a player behind a trusted proxy', true, '--trust-proxy', '10.0.0.2', PLAYER],
  ['one on the LAN behind it', true, '--trust-proxy', '127.0.0.1', '192.168.1.7'],
  ['one who forges a hop before their own', true, '--trust-proxy', '10.0.0.2', `${CDN}, ${PLAYER}`],
  ['one on the LAN who does so', true, '--trust-proxy', '127.0.0.1', `${CDN}, 192.168.1.7`],
  ['one who connects directly and claims to be a proxy', true, '', PLAYER, CDN, { 'x-real-ip': CDN }],
  ['loopback', false, '', '127.0.0.1'],
  ['a tunnel', false, '', '127.0.0.1', PLAYER],
  ['a trusted proxy that names nobody', false, '--trust-proxy', CDN],
  ['the same, trusted by its address', false, `--trust-proxy ${CDN}`, CDN],
  ["a container's gateway", false, '', '172.17.0.1'],
])('may ban the address of %s: %s', (_case, isPlayers, ...request) => {
  expect(source(...request).isPlayers).toBe(isPlayers);
});

it.each([
  ['', 2],
  ['--trust-proxy', 1],
  ['--trust-proxy 2', 0],
  ['--trust-proxy 3', 0],
  ['--trust-proxy loopback', 1],
])('with "%s", leaves %i of two hops uncounted', (flags, uncountedHops) => {
  expect(source(flags, '127.0.0.1', `${PLAYER}, ${CDN}`)).toMatchObject({ forwardedHops: 2, uncountedHops });
});
