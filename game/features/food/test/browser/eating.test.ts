import { STILL_WORLD, button, command, openBrowser, pressPad, resumePage, startServer } from '@tidewake/e2e';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { itemsWithApples } from '../apples.ts';

const D_PAD_LEFT = 14;
const [server, browser] = await Promise.all([
  startServer({ world: STILL_WORLD, args: ['--dev'], files: itemsWithApples({ heals: 10 }) }),
  openBrowser(),
]);
afterAll(() => Promise.all([server.stop(), browser.close()]));

it('eats by key, pad, button and card, from a bag that has no slots', async () => {
  const { page, errors, close } = await resumePage(browser, server.url, 'Eater');
  onTestFinished(close);
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  const eatButton = (count: number) => page.getByRole('button', { name: `Eat (${count})` });

  await command(page, 'give apple 6');
  await page.keyboard.press('KeyF');
  await page.getByText('You are already at full health.').waitFor();
  await command(page, 'hurt 90');
  await page.keyboard.press('KeyF');
  await eatButton(5).click();
  await eatButton(4).waitFor();
  await pressPad(page, D_PAD_LEFT);
  await eatButton(3).waitFor();

  await page.keyboard.press('KeyI');
  await button(page, 'Apple × 3').click();
  expect(await page.locator('.gear, .doll').count()).toBe(0);
  expect(await button(page, 'Slots').count()).toBe(0);
  await button(page, 'Apple × 2').click({ button: 'right' });
  await button(page, 'Eat for 10 health').click();
  await button(page, 'Apple').waitFor();
  await page.keyboard.press('KeyI');
  await expect.poll(() => page.evaluate(() => window.tidewake!.connection.hero.health)).toBe(60);
  expect(errors).toEqual([]);
});
