import { visit } from '@tidewake/tools/testing';
import { afterAll, expect, it } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { createHero, openBrowser, openPage, startServer } from '../../src/index.ts';
import { SMALL } from '../../src/player.ts';

declare global {
  interface Window {
    /** Listens in on what the page sends to its speakers. */
    ear?: AnalyserNode;
    tones: number;
  }
}

const tide = { lowSeconds: 600, warningSeconds: 600 };
const server = await startServer({ args: ['--dev'], world: { ...CALM_WORLD, tide } });
const browser = await openBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

it('plays the surf, rings for the flood, and falls silent when muted', async () => {
  // Held from before the page joins, so that no bell can pass for the surf.
  const keeper = await visit(server.url);
  await keeper.command('tide high');
  const { page, errors } = await openPage(browser, SMALL);
  await page.addInitScript(() => {
    window.tones = 0;
    window.OscillatorNode = class extends OscillatorNode {
      override start(when?: number) {
        window.tones++;
        super.start(when);
      }
    };
    window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
      constructor(context: BaseAudioContext) {
        super(context);
        this.connect((window.ear = new AnalyserNode(context)));
      }
    };
  });
  await page.goto(server.url);
  await createHero(page, 'Ada');
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const tones = () => page.evaluate(() => window.tones);

  await expect.poll(peak).toBeGreaterThan(0.005);
  expect(await tones()).toBe(0);
  await keeper.command('tide auto');
  await expect.poll(tones).toBeGreaterThan(0);

  await page.keyboard.press('Escape');
  await page.getByRole('checkbox', { name: /sound/i }).click();
  await expect.poll(() => page.evaluate(() => window.ear!.context.state)).toBe('suspended');
  expect(errors).toEqual([]);
});
