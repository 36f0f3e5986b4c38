import type { Browser, JSHandle } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openModule } from '../../src/sheets/open-module.ts';
import type * as Probes from '../../src/sheets/probes.ts';
import { openBrowser } from '../../src/index.ts';

let browser: Browser;
let probes: JSHandle<typeof Probes>;
let errors: string[];

beforeAll(async () => {
  browser = await openBrowser();
  ({ exports: probes, errors } = await openModule<typeof Probes>(
    browser,
    new URL('../../src/sheets/probes.ts', import.meta.url),
  ));
});

afterAll(() => browser.close());

const placesOf = (pixels: Probes.Pixel[]) => new Set(pixels.map(({ x, y }) => `${x} ${y}`));
const brightness = (pixels: Probes.Pixel[]) =>
  pixels.reduce((sum, { rgb }) => sum + rgb[1], 0) / pixels.length;

it('draws a dressed, running hero in one call', async () => {
  const calls = await probes.evaluate(({ dressed, seenFromAbove, renderer, BODIES, OUTFITS }) => {
    seenFromAbove(...BODIES.map((body) => dressed(body, OUTFITS.monarch, 0, [{ forwardSpeed: 6 }, 0.3])));
    return renderer.info.render.calls / BODIES.length;
  });
  expect(calls).toBe(1);
  expect(errors).toEqual([]);
});

it('holds no more memory after 200 re-dresses, and none once disposed of', async () => {
  const { empty, first, last, disposed } = await probes.evaluate(
    ({ dressed, seenFromAbove, renderer, BODIES, ITEMS }) => {
      const memory = () => ({ ...renderer.info.memory });
      const empty = memory();
      const figure = dressed(BODIES[0]!, [], 0);
      seenFromAbove(figure);
      const first = memory();
      const wearable = ITEMS.items.filter(({ slots }) => slots.length > 0);
      for (let change = 0; change < 200; change++) {
        const { id, slots } = wearable[change % wearable.length]!;
        figure.dress({ body: BODIES[Math.floor(change / 3) % BODIES.length]!, worn: { [slots[0]!]: id } });
        seenFromAbove(figure);
      }
      const last = memory();
      figure.dispose();
      return { empty, first, last, disposed: memory() };
    },
  );
  expect(first.geometries).toBe(empty.geometries + 1);
  expect(last).toEqual(first);
  expect(disposed).toEqual(empty);
});

it('stands every body 32 to 48 art pixels tall, which is 64 to 96 at 1080p, however it faces and sways', async () => {
  const heights = await probes.evaluate(({ dressed, seenFromAbove, BODIES, OUTFITS, IDLE_ACTIVITY }) =>
    BODIES.flatMap((body) =>
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((eighth) => {
        const figure = dressed(body, OUTFITS.starter, (eighth * Math.PI) / 4);
        return Array.from({ length: 8 }, () => {
          figure.animate(IDLE_ACTIVITY, 0.97);
          const rows = seenFromAbove(figure).map(({ y }) => y);
          return Math.max(...rows) - Math.min(...rows) + 1;
        });
      }),
    ),
  );
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(32);
  expect(Math.max(...heights)).toBeLessThanOrEqual(48);
});

it.each(['seenFromAbove', 'seenInPerspective'] as const)(
  'edges a hero in ink, and no more, when %s',
  async (view) => {
    const pixels = await probes.evaluate(
      (p, view) => p[view](p.dressed(p.BODIES[0]!, p.OUTFITS.starter, -0.8)),
      view,
    );
    const places = placesOf(pixels);
    const edge = pixels.filter(({ x, y }) =>
      [`${x - 1} ${y}`, `${x + 1} ${y}`, `${x} ${y - 1}`, `${x} ${y + 1}`].some(
        (place) => !places.has(place),
      ),
    );
    const inkedShare = (some: Probes.Pixel[]) =>
      some.filter(({ rgb }) => Math.max(...rgb) < 70).length / some.length;
    expect(inkedShare(edge)).toBeGreaterThan(0.8);
    expect(inkedShare(pixels)).toBeLessThan(0.35);
  },
);

it('fades and flashes one hero without touching another', async () => {
  const seen = await probes.evaluate(({ dressed, seenFromAbove, BODIES, OUTFITS, IDLE_ACTIVITY }) => {
    const [changed, other] = [-0.8, 0.8].map((x) => {
      const figure = dressed(BODIES[1]!, OUTFITS.starter, 0);
      figure.root.position.x = x;
      return figure;
    });
    const look = () => {
      const pixels = seenFromAbove(changed!, other!);
      return { changed: pixels.filter(({ x }) => x < 48), other: pixels.filter(({ x }) => x >= 48) };
    };
    const [half, gone, solid] = [0.5, 0, 1].map((opacity) => (changed!.setOpacity(opacity), look()));
    changed!.animate({ ...IDLE_ACTIVITY, hits: 1 }, 0.01);
    return { half: half!, gone: gone!, solid: solid!, hit: look() };
  });
  expect(seen.half.changed.length / seen.solid.changed.length).toBeCloseTo(0.5, 1);
  expect(seen.gone.changed).toEqual([]);
  expect(brightness(seen.hit.changed)).toBeGreaterThan(brightness(seen.solid.changed) * 1.5);
  for (const { other } of [seen.half, seen.gone, seen.hit]) expect(other).toEqual(seen.solid.other);
});

it('gives bare, armoured and cloaked heroes shapes that differ by a tenth or more', async () => {
  const shapes = await probes.evaluate(({ dressed, seenFromAbove, BODIES, OUTFITS }) =>
    [OUTFITS.bare, OUTFITS.armoured, OUTFITS.cloaked].map((outfit) =>
      seenFromAbove(dressed(BODIES[0]!, outfit, -Math.PI / 2)),
    ),
  );
  shapes.forEach((shape, index) => {
    const next = shapes[(index + 1) % shapes.length]!;
    const either = placesOf([...shape, ...next]).size;
    const both = shape.length + next.length - either;
    expect(both / either).toBeLessThan(0.9);
  });
});

it('shows the silhouette only where scenery hides the hero', async () => {
  const { plain, open, hidden } = await probes.evaluate(
    ({ dressed, seenFromAbove, seenWithSilhouette, BODIES, OUTFITS }) => {
      const figure = dressed(BODIES[0]!, OUTFITS.cloaked, 1, [{ forwardSpeed: 6 }, 0.3]);
      return {
        plain: seenFromAbove(figure),
        open: seenWithSilhouette(figure, false),
        hidden: seenWithSilhouette(figure, true),
      };
    },
  );
  const lit = hidden.filter(({ rgb }) => rgb[1] > 0);
  expect(open).toEqual(plain);
  expect(new Set(lit.map(({ rgb }) => rgb.join())).size).toBe(1);
  expect(lit.length).toBeGreaterThan(plain.length * 0.7);
  expect([...placesOf(plain)]).toEqual(expect.arrayContaining([...placesOf(lit)]));
});
