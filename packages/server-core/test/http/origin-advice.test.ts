import { expect, it } from 'vitest';
import { adviseOnOrigin } from '../../src/http/index.ts';
import { createAdviser } from '../../src/observe/index.ts';

const FRIEND = 'https://friend.example';
const FRAME = { 'sec-fetch-dest': 'iframe', 'sec-fetch-site': 'cross-site' };

function logged(requests: object[], allowOrigin = [FRIEND]) {
  const lines: string[] = [];
  const advise = createAdviser({ warn: (line: string) => lines.push(line) } as never);
  for (const headers of requests)
    adviseOnOrigin({ headers: { host: 'game.example', ...headers } }, { allowOrigin }, advise);
  return lines;
}

it('gives the flag for a page or a frame that is not allowed, once each', () => {
  const [page, frame] = [
    { origin: 'https://a.example' },
    { ...FRAME, referer: 'https://b.example:8443/games/1' },
  ];
  expect(logged([page, frame, page, frame])).toEqual([
    expect.stringMatching(/use this server.* --allow-origin https:\/\/a\.example$/),
    expect.stringMatching(/in a frame.* --allow-origin https:\/\/b\.example:8443$/),
  ]);
});

it('says nothing of its own pages, allowed ones, programs, or links from elsewhere', () => {
  const link = {
    referer: 'https://a.example/',
    'sec-fetch-dest': 'document',
    'sec-fetch-site': 'cross-site',
  };
  const own = { origin: 'https://game.example' };
  expect(logged([{}, own, link, { origin: FRIEND }, { ...FRAME, referer: `${FRIEND}/` }])).toEqual([]);
});

it('speaks of a page that has no origin, and of a frame that hides it where none is allowed', () => {
  expect(logged([{ origin: 'null' }, FRAME], [])).toEqual([
    expect.stringContaining('allow-same-origin'),
    expect.stringContaining('hides its origin'),
  ]);
});

it('gives made-up origins twenty lines at most', () => {
  expect(
    logged(Array.from({ length: 100 }, (_, index) => ({ origin: `https://${index}.example` }))),
  ).toHaveLength(20);
});
