import { expect, it, onTestFinished } from 'vitest';
import { wav } from '../../../packages/server-core/test/art/wav.ts';
import { listenTo } from '../../src/ear.ts';
import { CALM_WORLD, SMALL, createHero, openBrowser, openPage, startServer } from '../../src/index.ts';

const [MUSIC_HZ, SURF_HZ] = [440, 2000];

it("streams a map's music and replaces a built-in sound, each at its own volume", async () => {
  const audio = {
    sounds: { 'tide.surf': { file: 'surf #1.wav', volume: 3 }, broken: 'broken.mp3' },
    music: { calm: 'Music/calm.wav' },
  };
  const files = {
    'surf #1.wav': wav({ hz: SURF_HZ }),
    'music/calm.wav': wav({ hz: MUSIC_HZ, seconds: 5 }),
    'broken.mp3': Buffer.from([0xff, 0xfb, 0x90, 0]),
  };
  const server = await startServer({ world: { ...CALM_WORLD, audio, island: { music: 'calm' } }, files });
  const browser = await openBrowser();
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])));
  const { page, errors } = await openPage(browser, SMALL);
  const hears = await listenTo(page);
  const heard = () => Promise.all([hears(MUSIC_HZ), hears(SURF_HZ)]);
  const streamed = page.waitForResponse(/calm.wav/);
  await page.goto(server.url);
  await createHero(page, 'Ada');

  await expect.poll(heard).toEqual([true, true]);
  expect((await streamed).status()).toBe(206);
  expect((await streamed).headers()).toMatchObject({
    'content-type': 'audio/wav',
    'cache-control': 'no-cache',
  });

  await page.keyboard.press('Escape');
  await page.getByRole('slider', { name: 'Music volume' }).fill('0');
  await expect.poll(heard).toEqual([false, true]);
  await page.getByRole('slider', { name: 'Music volume' }).fill('1');
  await page.getByRole('slider', { name: 'Sound volume' }).fill('0');
  await expect.poll(heard).toEqual([true, false]);
  expect(errors).toEqual([expect.stringContaining('The sound broken.mp3 cannot be played')]);
});
