import { afterAll, expect, it } from 'vitest';
import { createHero, openBrowser, openPage, startServer } from '../../src/index.ts';
import { CALM_WORLD } from '../../src/storage/visitor.ts';
import { SMALL, playerIn } from './player.ts';

declare global {
  interface Window {
    /** Listens in on what the page sends to its speakers. */
    ear?: AnalyserNode;
    tones: number;
  }
}

const tide = { lowSeconds: 600, warningSeconds: 590 };
const server = await startServer({ args: ['--dev'], world: { ...CALM_WORLD, tide } });
const browser = await openBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

it('plays the surf, rings for the flood, and falls silent when muted', async () => {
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
  const player = await playerIn(page);
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });

  await player.read(({ connection }) => connection.command('tide high'));
  await expect.poll(peak).toBeGreaterThan(0.005);
  await player.nextFrame();
  const tones = await page.evaluate(() => window.tones);
  await player.read(({ connection }) => connection.command('tide auto'));
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(tones);

  await page.keyboard.press('Escape');
  await page.getByRole('checkbox', { name: /sound/i }).click();
  await expect.poll(() => page.evaluate(() => window.ear!.context.state)).toBe('suspended');
  expect(errors).toEqual([]);
});
