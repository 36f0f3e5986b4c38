import { expect, it } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { sourceOf } from '../../src/http/index.ts';
import { createProxyAdvice } from '../../src/matchmaking/proxy-advice.ts';

/** What is logged when each of these `X-Forwarded-For` headers brings a hero. */
function adviceOn(trustProxy: string, headers: string[], heroOf = (index: number) => `${index}`) {
  const options = parseOptions(['--trust-proxy', trustProxy]);
  const logged = new Set<string>();
  const watch = createProxyAdvice(options, (advice) => logged.add(advice));
  for (const [index, header] of headers.entries()) {
    const request = { socket: { remoteAddress: '10.0.0.2' }, headers: { 'x-forwarded-for': header } };
    const source = sourceOf(request as never, options);
    watch({ keyHash: heroOf(index), addressHash: source.address }, source);
  }
  return [...logged];
}
const players = (rest = '') => [1, 2, 3, 4].map((host) => `203.0.113.${host}${rest.replace('N', `${host}`)}`);

it.each([
  ['one more proxy', '1', players(', 198.51.100.1'), 'set --trust-proxy 2, or TIDEWAKE_TRUST_PROXY=2'],
  ['two more, of many addresses', '1', players(', 198.51.100.N, 10.1.1.1'), 'set --trust-proxy 3'],
  ['a proxy that is not listed', '10.0.0.0/8', players(', 198.51.100.1'), 'set --trust-proxy 2'],
  ['one proxy fewer', '2', players(), 'set --trust-proxy 1'],
  ['a gateway before the proxy', '1', Array(4).fill('172.18.0.1'), "container's gateway"],
])('says what to set when there is %s', (_case, trustProxy, headers, advice) => {
  expect(adviceOn(trustProxy, headers)).toEqual([expect.stringContaining(advice)]);
});

it('says nothing when the count is right, whatever a few players make up, or however often one joins', () => {
  const forged = '198.51.100.7, 203.0.113.9';
  expect(adviceOn('2', players(', 198.51.100.1'))).toEqual([]);
  expect(adviceOn('1', [forged, ...players(), forged, forged])).toEqual([]);
  expect(adviceOn('1', Array(9).fill(forged), () => 'one hero')).toEqual([]);
});
