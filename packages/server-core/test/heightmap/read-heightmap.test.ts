import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { loadData } from '../../src/data/index.ts';
import { StartupError } from '../../src/startup-error.ts';
import { PROJECT, folderWith, optionsFor } from '../data/folder.ts';

const folder = mkdtempSync(join(tmpdir(), 'tidewake-heightmap-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
type Picture = (u: number, v: number) => number;

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Written by hand, since pngjs cannot write a palette. The palette runs from white to black. */
function png(
  picture: Picture,
  { width = 101, height = 101, depth = 8, type = GREY, alpha = 1 } = {},
): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows: number[] = [];
  for (let row = 0; row < height; row++) {
    rows.push(0);
    for (let column = 0; column < width; column++) {
      const grey = Math.max(0, picture(column / (width - 1), row / (height - 1)));
      const samples = {
        [RGB]: [grey, grey, grey],
        [PALETTE]: [1 - grey],
        [GREY_ALPHA]: [grey, alpha],
        [RGBA]: [grey, grey, grey, alpha],
      };
      for (const sample of samples[type] ?? [grey]) {
        const whole = Math.round(sample * (2 ** depth - 1));
        rows.push(...(depth === 16 ? [whole >> 8, whole & 0xff] : [whole]));
      }
    }
  }
  const palette = Buffer.from(Array.from({ length: 768 }, (_, index) => 255 - Math.floor(index / 3)));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...(type === PALETTE ? [chunk('PLTE', palette)] : []),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const FILE = 'île haute.png';

/** A map 100 u across, on which black is -3 and white is 12. */
async function load(bytes: Buffer, more: object = {}) {
  writeFileSync(join(folder, FILE), bytes);
  const island = {
    seed: 1,
    size: 100,
    water: { level: 2.2, wadeDepth: 3.4 },
    heightmap: { file: FILE },
    ...more,
  };
  writeFileSync(join(folder, 'world.json'), JSON.stringify({ island }));
  return (await loadData(optionsFor(['--data', folder]))).maps[0]!;
}

const ramp: Picture = (u, v) => 0.75 * u + 0.25 * v;
const dome: Picture = (u, v) => 0.25 + 0.3 * Math.cos(Math.min(Math.PI, 6 * Math.hypot(u - 0.6, v - 0.5)));

describe('a heightmap', () => {
  it.each([
    { name: '8-bit grey', depth: 8, type: GREY },
    { name: '16-bit grey', depth: 16, type: GREY },
    { name: '8-bit RGB', depth: 8, type: RGB },
    { name: '16-bit RGB', depth: 16, type: RGB },
    { name: 'grey with alpha', depth: 8, type: GREY_ALPHA },
    { name: '16-bit RGBA', depth: 16, type: RGBA },
    { name: 'a palette', depth: 8, type: PALETTE },
  ])('in $name gives heights as fine as its bits, with its top edge to -Z', async (format) => {
    const map = await load(png(ramp, format));
    const halfStep = 15 / (2 ** format.depth - 1) / 2 + 1 / 1024;
    for (const [x, z] of [
      [-41, 7],
      [0, -33],
      [29, 48],
    ] as const) {
      const expected = -3 + 15 * ramp(x / 100 + 0.5, z / 100 + 0.5);
      expect(Math.abs(map.heightAt(x, z) - expected)).toBeLessThanOrEqual(halfStep);
    }
  });

  it.each([2, 16, 350])('of %i pixels a side is stretched smoothly over the map', async (side) => {
    const map = await load(png(ramp, { width: side, height: side, depth: 16 }));
    expect(map.heightAt(10, -30)).toBeCloseTo(-3 + 15 * ramp(0.6, 0.2), 2);
  });

  it('is found in the built-in data by a data folder that inherits its map', async () => {
    const builtInData = folderWith({
      [FILE]: png(() => 1),
      'camera.json': '{}',
      'items.json': readFileSync(join(PROJECT.builtInData, 'items.json')),
      'world.json': JSON.stringify({ island: { size: 100, heightmap: { file: FILE } } }),
    });
    const options = optionsFor(['--data', folderWith({ 'world.json': '{}' })]);
    const { maps } = await loadData({ ...options, project: { ...PROJECT, builtInData } });
    expect(maps[0]!.heightAt(0, 0)).toBeCloseTo(12, 2);
  });

  it('keeps its shape when it is not square, with sea beside it and round the rim', async () => {
    const map = await load(png(() => 1, { width: 201, height: 101 }));
    expect([map.heightAt(49, 25), map.heightAt(0, 26), map.heightAt(50, 0)]).toEqual([12, -2.5, -2.5]);
  });

  it('has no sea beside it on a dry map, and a home in the middle', async () => {
    const map = await load(
      png(() => 1, { width: 201, height: 101 }),
      { water: undefined },
    );
    expect([map.heightAt(50, 0), map.heightAt(0, 26)]).toEqual([12, -3]);
    expect(map.home).toEqual({ x: 0, y: 12, z: 0, map: 0 });
  });

  it('loads with data after the end of the image', async () => {
    const map = await load(Buffer.concat([png(() => 1), Buffer.from('saved by an editor')]));
    expect(map.heightAt(0, 0)).toBe(12);
  });

  it('gets a home on its high ground, and a dry shore', async () => {
    const map = await load(png(dome));
    expect(Math.hypot(map.home.x - 10, map.home.z)).toBeLessThan(3);
    for (const z of [-49, -30, 0, 30, 49]) expect(map.nearestShore(-45, z).y).toBeGreaterThan(2.2);
  });

  it('never deposits a hero on land that deep water cuts off from home', async () => {
    const map = await load(png((u) => (u < 0.6 || u > 0.9 ? 0.5 : 0)));
    expect(map.home.x).toBeLessThan(10);
    expect(map.nearestShore(39, 0).x).toBeLessThan(10);
  });
});

describe('a heightmap that cannot be used', () => {
  const oversized = png(ramp);
  oversized.writeUInt32BE(100_000, 16);

  it.each([
    { fault: 'has no dry land', bytes: png(() => 0.3), cause: /no open dry land.*2\.45/ },
    {
      fault: 'is Terrain-RGB',
      bytes: PNG.sync.write(
        Object.assign(new PNG({ width: 8, height: 8 }), {
          data: Buffer.alloc(256, Uint8Array.of(1, 134, 160, 255)),
        }),
      ),
      cause: /differ widely.*Terrain-RGB.*greys/,
    },
    { fault: 'is all transparent', bytes: png(() => 1, { type: RGBA, alpha: 0 }), cause: /no open dry land/ },
    { fault: 'is cut off', bytes: png(ramp).subarray(0, 90), cause: /cut off/ },
    { fault: 'is a JPEG', bytes: Buffer.alloc(99, '\xff\xd8\xff', 'latin1'), cause: /not a PNG/ },
    { fault: 'is too large', bytes: oversized, cause: /100000×101 pixels.*8193/ },
    {
      fault: 'drowns the given home',
      bytes: png(dome),
      more: { home: { x: -45, z: 0 } },
      cause: /home.*not dry/,
    },
  ])('is named, with the cause, when it $fault', async ({ bytes, more, cause }) => {
    const loading = load(bytes, more);
    await expect(loading).rejects.toThrow(StartupError);
    await expect(loading).rejects.toThrow(FILE);
    await expect(loading).rejects.toThrow(cause);
  });

  it('is not called damaged when memory runs out', async () => {
    vi.spyOn(PNG.sync, 'read').mockImplementationOnce(() => new ArrayBuffer(2 ** 52));
    await expect(load(png(ramp))).rejects.toThrow(/île haute\.png.*not enough memory/);
  });

  it('is not blamed for a prop that stands by home', async () => {
    const props = [{ file: 'well.glb', x: 11, z: 0, collider: { shape: 'round', radius: 1 } }];
    const loading = load(png(dome), { home: { x: 10, z: 0 }, props });
    await expect(loading).rejects.toThrow(/world\.json:1:\d+: home.* clear of props/);
    await expect(loading).rejects.not.toThrow(FILE);
  });

  it('is named when it is missing', async () => {
    await expect(load(png(ramp), { heightmap: { file: 'gone.png' } })).rejects.toThrow(/gone\.png.*missing/);
  });
});
