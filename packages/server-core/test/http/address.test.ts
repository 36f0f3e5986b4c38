import { expect, it } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { requestAddress } from '../../src/http/index.ts';
import { listen } from './listen.ts';

it.each([
  [[], '127.0.0.1'],
  [['--trust-proxy'], '198.51.100.2'],
  [['--trust-proxy', '2'], '203.0.113.1'],
  [['--trust-proxy', 'loopback'], '198.51.100.2'],
  [['--trust-proxy', '10.0.0.0/8'], '127.0.0.1'],
])('with %j, takes a twice-forwarded request to be from %s', async (flags, address) => {
  const { ask } = await listen((request, response) =>
    response.end(requestAddress(request, parseOptions(flags))),
  );
  expect((await ask('/', { 'x-forwarded-for': '203.0.113.1, 198.51.100.2' })).body).toBe(address);
});
