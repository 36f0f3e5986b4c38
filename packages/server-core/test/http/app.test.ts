import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { mapPath } from '@tidewake/schema/internal';
import { describe, expect, it } from 'vitest';
import { parseOptions } from '../../src/cli/index.ts';
import { loadData } from '../../src/data/index.ts';
import { loadTexts } from '../../src/data/texts/index.ts';
import { createApp } from '../../src/http/index.ts';
import { createLog } from '../../src/observe/index.ts';
import { folderWith, optionsFor } from '../data/folder.ts';
import { listen } from './listen.ts';

const { data, maps, mapFiles } = await loadData(optionsFor([]));
const SCRIPT = 'console.log("game");\n'.repeat(500);
const MODEL = 'models/épée #2.glb';

async function serve(...flags: string[]) {
  const root = folderWith({
    'client/index.html': '<title>Tidewake</title>',
    'client/assets/main-1a2b.js': SCRIPT,
    [`data/${MODEL}`]: 'a model',
    'data/notes.txt': 'private',
    'outside.txt': 'private',
  });
  const options = parseOptions([...flags, '--log-level=silent']);
  const loaded = {
    data,
    maps,
    mapFiles,
    folder: join(root, 'data'),
    files: new Map([[MODEL, join(root, 'data')]]),
    bodies: {},
    texts: await loadTexts([]),
    warnings: [],
  };
  const state = { open: true };
  const app = createApp({
    options,
    log: createLog(options),
    clientFolder: join(root, 'client'),
    currentData: () => loaded,
    isOpen: () => state.open,
    isReady: async () => true,
  });
  return { ...(await listen(app)), root, state };
}

const fileUrl = (path: string) => `/data/files/${path.split('/').map(encodeURIComponent).join('/')}`;

describe('the HTTP app', () => {
  it('sends the map compressed, to be cached for good, and only under its hash', async () => {
    const { url, ask } = await serve();
    const response = await fetch(`${url}/${mapPath(data.maps[0]!)}`);
    expect(response.headers.get('content-encoding')).toMatch(/br|gzip/);
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(Buffer.from(await response.arrayBuffer()).equals(mapFiles[0]!)).toBe(true);
    expect((await ask(`/${mapPath('0123')}`)).status).toBe(404);
  });

  it('is neither healthy nor ready once it is closing', async () => {
    const { ask, state } = await serve();
    const statuses = async () => [(await ask('/healthz')).status, (await ask('/readyz')).status];
    expect(await statuses()).toEqual([200, 200]);
    state.open = false;
    expect(await statuses()).toEqual([503, 503]);
  });

  it.each(['br', 'gzip'])('sends scripts as %s, to be kept for a year', async (encoding) => {
    const { url } = await serve();
    const response = await fetch(`${url}/assets/main-1a2b.js`, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(await response.text()).toBe(SCRIPT);
  });

  it.each([
    ['main-1a2b.js', 'text/javascript'],
    ['main-1a2b.css', 'text/css'],
  ])('sends %s as the build has compressed it, to those who take Brotli', async (file, type) => {
    const { url, root } = await serve();
    writeFileSync(join(root, 'client/assets', file), 'as it was');
    writeFileSync(join(root, 'client/assets', `${file}.br`), brotliCompressSync('from the build'));
    const get = (encoding: string) =>
      fetch(`${url}/assets/${file}`, { headers: { 'accept-encoding': encoding } });
    const response = await get('br');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect([await response.text(), await (await get('gzip')).text()]).toEqual([
      'from the build',
      'as it was',
    ]);
  });

  it.each([
    [1024 * 1024, 'br'],
    [1024 * 1024 + 1, null],
  ])('compresses a model only while that is cheap: %i bytes as %s', async (bytes, encoding) => {
    const { url, root } = await serve();
    writeFileSync(join(root, 'data', MODEL), Buffer.alloc(bytes));
    const response = await fetch(url + fileUrl(MODEL), { headers: { 'accept-encoding': 'br' } });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect((await response.arrayBuffer()).byteLength).toBe(bytes);
  });

  it.each(['/', '/data/game.json', fileUrl(MODEL)])(
    'has %s revalidated, and not sent twice',
    async (path) => {
      const { ask } = await serve();
      const { headers } = await ask(path);
      expect(headers['cache-control']).toBe('no-cache');
      expect((await ask(path, { 'if-none-match': `${headers.etag}` })).status).toBe(304);
    },
  );

  it('keeps the page to its own host, but for sockets to sibling processes', async () => {
    const policy = async (...flags: string[]) =>
      String((await (await serve(...flags)).ask('/')).headers['content-security-policy']).split('; ');
    expect(await policy()).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "connect-src 'self' blob: data:",
      ]),
    );
    expect(await policy('--load-from=https://cdn.example')).toContain(
      "img-src 'self' https://cdn.example blob: data:",
    );
    expect(await policy('--public-address=a.example/one')).toContain(
      "connect-src 'self' blob: data: ws: wss:",
    );
  });

  it('lets only listed sites read the data', async () => {
    const { ask } = await serve('--allow-origin=https://friend.example');
    const allowed = async (origin: string) =>
      (await ask('/data/game.json', { origin })).headers['access-control-allow-origin'];
    expect(await allowed('https://friend.example')).toBe('https://friend.example');
    expect(await allowed('https://other.example')).toBeUndefined();
  });

  it.each(['NFC', 'NFD'])(
    'serves a model with spaces and accents in its name, spelled in %s',
    async (form) => {
      const { ask } = await serve();
      expect((await ask(fileUrl(MODEL.normalize(form)))).body).toBe('a model');
    },
  );

  it.each([
    ['/data/files/notes.txt', 404],
    ['/data/files/../outside.txt', 404],
    ['/data/files/..%2Foutside.txt', 404],
    ['/assets/../../outside.txt', 404],
    ['/metrics', 404],
    ['/dev/events', 404],
    ['/data/files/%E0%A4', 400],
  ])('answers %s with a bare %i', async (path, status) => {
    const { ask } = await serve();
    expect(await ask(path)).toMatchObject({ status, body: status === 404 ? 'Not Found' : 'Bad Request' });
  });

  it.skipIf(process.platform === 'win32')(
    'refuses a model that became a link out of the folder',
    async () => {
      const { ask, root } = await serve();
      rmSync(join(root, 'data', MODEL));
      symlinkSync(join(root, 'outside.txt'), join(root, 'data', MODEL));
      expect(await ask(fileUrl(MODEL))).toMatchObject({ status: 403, body: 'Forbidden' });
    },
  );
});
