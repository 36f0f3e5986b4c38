import { expect, it } from 'vitest';
import { isAllowedOrigin } from '../../src/http/index.ts';

const options = { allowOrigin: ['https://friend.example'] };

it.each([
  ['a bot, which has no origin', { host: 'localhost:2567' }],
  ['its own page', { host: 'localhost:2567', origin: 'http://localhost:2567' }],
  ['its own page over IPv6', { host: '[::1]:2567', origin: 'http://[::1]:2567' }],
  ['its own page behind TLS', { host: 'Game.example:443', origin: 'https://game.example' }],
  [
    'its own page through a tunnel that rewrites Host',
    { host: 'localhost:2567', 'x-forwarded-host': 'a.example, inner', origin: 'https://a.example' },
  ],
  ['a listed site', { host: 'game.example', origin: 'https://friend.example' }],
])('allows %s', (_who, headers) => {
  expect(isAllowedOrigin({ headers }, options)).toBe(true);
});

it.each([
  'https://other.example',
  'https://game.example:8443',
  'https://game.example.other.example',
  'http://friend.example',
  'null',
  '',
])('refuses the origin "%s"', (origin) => {
  expect(isAllowedOrigin({ headers: { host: 'game.example', origin } }, options)).toBe(false);
});
