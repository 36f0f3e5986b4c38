import {
  PAD,
  STILL_WORLD,
  button,
  command,
  openBrowser,
  pressPad,
  resumePage,
  startServer,
} from '@tidewake/e2e';
import { newIdentity, visit } from '@tidewake/tools/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { acceptRequest, inviteRequest, leaveRequest } from '../../shared.ts';

const [server, browser] = await Promise.all([
  startServer({ world: STILL_WORLD, args: ['--dev'] }),
  openBrowser(),
]);
afterAll(() => Promise.all([server.stop(), browser.close()]));

it('invites from the list, answers by key, pad and button, and hides the invites of a muted hero', async () => {
  const { page, errors, close } = await resumePage(browser, server.url, 'Joiner');
  onTestFinished(close);
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  const heroId = await page.evaluate(() => window.tidewake!.connection.hero.id);
  const friend = await visit(server.url, { ...newIdentity(), name: 'Bo' });
  const health = page.locator('.group-list [role=meter]');

  async function inviteAfresh() {
    await friend.request(leaveRequest, {});
    await health.waitFor({ state: 'detached' });
    await friend.request(inviteRequest, { heroId });
  }

  await page.keyboard.press('KeyP');
  await button(page, 'Invite to group').click();
  await page.getByText('You have invited Bo.').waitFor();
  await friend.request(acceptRequest, { heroId });
  await button(page, 'In your group').waitFor();
  await page.keyboard.press('KeyP');
  await friend.command('hurt 30');
  await expect.poll(() => health.getAttribute('aria-valuenow')).toBe('70');

  const answers = [
    () => button(page, 'Accept').click(),
    () =>
      page.keyboard
        .press('KeyG')
        .then(() => page.getByRole('dialog').waitFor())
        .then(() => page.keyboard.press('Enter')),
    () => pressPad(page, PAD.right).then(() => pressPad(page, PAD.a)),
  ];
  for (const answer of answers) {
    await inviteAfresh();
    await button(page, 'Accept').waitFor();
    await answer();
    await health.waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await page.keyboard.press('KeyP');
  await button(page, 'Mute').click();
  await page.keyboard.press('KeyP');
  await inviteAfresh();
  await command(page, 'hurt 1');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect([await button(page, 'Accept').count(), errors]).toEqual([0, []]);
});
