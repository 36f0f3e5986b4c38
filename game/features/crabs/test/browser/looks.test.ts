import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, openBrowser, openModule } from '@tidewake/e2e';
import { afterAll, expect, it } from 'vitest';
import type * as CloseUp from './close-up.ts';
import type * as Silhouettes from './silhouettes.ts';

const browser = await openBrowser();
afterAll(() => browser.close());
const { exports } = await openModule<typeof Silhouettes>(
  browser,
  new URL('./silhouettes.ts', import.meta.url),
);

function overlap(a: number[], b: number[]): number {
  const either = new Set([...a, ...b]).size;
  return (a.length + b.length - either) / either;
}

it('has a black shape unlike any hero, and another one when it winds up', async () => {
  const folder = join(ROOT, 'e2e/screenshots');
  await mkdir(folder, { recursive: true });
  for (const [size, scale] of Object.entries({ '720p': 1, '1080p': 2 })) {
    const url = await exports.evaluate(({ silhouetteSheet }, by) => silhouetteSheet(by), scale);
    await writeFile(join(folder, `crab-silhouettes-${size}.png`), url.split(',')[1]!, 'base64');
  }

  const shapes = await exports.evaluate((module) => module.shapes());
  const named = (...labels: string[]) => shapes.filter(({ label }) => labels.includes(label));
  named('crab').forEach((crab, index) => {
    expect(crab.pixels.length).toBeGreaterThan(400);
    expect(overlap(crab.pixels, named('winding up')[index]!.pixels)).toBeLessThan(0.7);
    for (const hero of named('bare', 'armoured', 'cloaked'))
      expect(overlap(crab.pixels, hero.pixels)).toBeLessThan(0.7);
  });
});

it('thins out close to the eye but never goes, and is solid from as far as your own hero’s feet', async () => {
  const closeUp = await openModule<typeof CloseUp>(browser, new URL('./close-up.ts', import.meta.url));
  const [near, far] = await closeUp.exports.evaluate(({ shareDrawnFrom }) => [1.5, 3.4].map(shareDrawnFrom));
  expect(near).toBeCloseTo(0.3, 1);
  expect(far).toBe(1);
});

it('costs three draw calls for a whole tide of crabs, and none for no crab', async () => {
  expect(await exports.evaluate(({ drawCallsFor }) => [drawCallsFor(24), drawCallsFor(0)])).toEqual([3, 0]);
});
