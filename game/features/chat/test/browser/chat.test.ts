import { STILL_WORLD, button, closePanel, joinPage, openBrowser, playerIn, startServer } from '@tidewake/e2e';
import { newIdentity, visit } from '@tidewake/tools/testing';
import type { Locator } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { chatEvent, chatRequest } from '../../shared.ts';

const server = await startServer({ args: ['--dev'], world: STILL_WORLD });
const browser = await openBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

const { page, errors } = await joinPage(browser, server.url, 'Ada', {
  viewport: { width: 700, height: 360 },
});
const field = page.getByRole('textbox', { name: 'Say something' });
const log = page.getByRole('log', { name: 'Chat' });

async function friendNamed(name: string) {
  const friend = await visit(server.url, { ...newIdentity(), name });
  const heard: string[] = [];
  friend.on(chatEvent, ({ text }) => heard.push(text));
  return { id: friend.hero.id, heard, say: (text: string) => friend.request(chatRequest, { text }) };
}

async function openChat(): Promise<void> {
  await page.keyboard.press('Enter');
  await field.waitFor();
}

async function closeChat(): Promise<void> {
  await page.keyboard.press('Escape');
  await field.waitFor({ state: 'detached' });
}

it('shows markup as typed, in the log and over the head of the speaker', async () => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b> &amp;';
  const friend = await friendNamed('<i>Al</i>');
  // A hero who is not yet in view gets no bubble.
  await page.waitForFunction((id) => window.tidewake!.connection.heroes.has(id), friend.id);
  await openChat();
  const bubble = page
    .locator('.bubbles p')
    .evaluate((element) => [element.textContent, element.childElementCount]);
  await friend.say(markup);
  expect(await bubble).toEqual([markup, 0]);
  expect(await log.innerText()).toBe(`<i>Al</i> ${markup}`);
  expect(await log.locator('img, b, i').count()).toBe(0);
  await closeChat();
});

it('is worked by keyboard alone, and the keys typed in it do nothing else', async () => {
  const friend = await friendNamed('Bo');
  const player = await playerIn(page);
  const before = await player.hero();
  await openChat();
  await page.keyboard.type('was ic', { delay: 80 });
  await page.keyboard.press('Enter');
  await expect.poll(() => friend.heard).toEqual(['was ic']);
  expect(await player.hero()).toMatchObject({ x: before.x, y: before.y, z: before.z });

  await openChat();
  await closeChat();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await player.read(({ camera, controls }) => [camera.mode.value, controls.held.value])).toEqual([
    'follow',
    false,
  ]);
});

it('stays open while the Enter that opened it is held', async () => {
  await page.keyboard.down('Enter');
  await field.waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await field.count()).toBe(1);
  await closeChat();
});

it('runs a line with a slash as a command, and shows why one is refused', async () => {
  const friend = await friendNamed('Cy');
  await openChat();
  await field.fill('/dance');
  await Promise.all([page.getByText('There is no command "dance"').waitFor(), page.keyboard.press('Enter')]);
  expect(friend.heard).toEqual([]);
});

it('offers a refused line again, and does not join it to the next', async () => {
  const friend = await friendNamed('Ed');
  await page.evaluate(() => {
    const { connection } = window.tidewake!;
    connection.request = () => (
      Reflect.deleteProperty(connection, 'request'),
      Promise.reject(new Error('Too fast'))
    );
  });
  await openChat();
  await page.keyboard.type('one');
  await Promise.all([page.getByText('Too fast').waitFor(), page.keyboard.press('Enter')]);
  await openChat();
  expect(await field.inputValue()).toBe('one');
  await page.keyboard.type('two');
  await page.keyboard.press('Enter');
  await expect.poll(() => friend.heard).toEqual(['two']);
});

it('hides what a muted hero says, also after a reload', async () => {
  const [pest, friend] = [await friendNamed('Pest'), await friendNamed('Di')];
  await pest.say('earlier noise');
  await page.getByRole('button', { name: /here/ }).click();
  await page.getByRole('listitem').filter({ hasText: 'Pest' }).getByRole('button', { name: /^Mute/ }).click();
  await closePanel(page);

  for (const greeting of ['hello', 'hello again']) {
    await button(page, 'Chat').click();
    await pest.say('more noise');
    await friend.say(greeting);
    await log.getByText(greeting, { exact: true }).waitFor();
    expect(await page.locator('body').innerText()).not.toContain('noise');
    if (greeting === 'hello') await page.reload();
  }
  expect(errors).toEqual([]);
  await page.close();
});

it('fits the whole HUD on a touch screen 360 px wide, with no piece over another', async () => {
  const viewport = { width: 360, height: 640 };
  const phone = await joinPage(browser, server.url, 'W'.repeat(20), {
    viewport,
    hasTouch: true,
    isMobile: true,
  });
  const friend = await friendNamed('M'.repeat(20));
  const boxesOf = (pieces: Locator) =>
    pieces.evaluateAll((elements) =>
      elements
        .map((element) => ({
          what: element.textContent,
          ...(element.getBoundingClientRect().toJSON() as Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>),
        }))
        .filter(({ top, bottom }) => bottom > top),
    );
  const isOutside = ({ left, right, top, bottom }: Awaited<ReturnType<typeof boxesOf>>[number]) =>
    left < 0 || top < 0 || right > viewport.width || bottom > viewport.height;

  await phone.page.locator('.lesson').waitFor();
  await friend.say('m'.repeat(200));
  await phone.page.getByRole('log').getByText('m'.repeat(200)).waitFor();
  const boxes = await boxesOf(phone.page.locator('.corner > *'));
  const overlaps = boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => [a.what, b.what]),
  );
  expect(boxes.length).toBeGreaterThanOrEqual(8);
  expect(boxes.filter(isOutside)).toEqual([]);
  expect(overlaps).toEqual([]);

  const [log] = await boxesOf(phone.page.getByRole('log'));
  const [speaker] = await boxesOf(phone.page.locator('.speaker').last());
  expect(speaker!.top).toBeGreaterThanOrEqual(log!.top);

  await button(phone.page, 'Chat').tap();
  await phone.page.getByRole('textbox', { name: 'Say something' }).fill('On my way');
  expect((await boxesOf(phone.page.locator('.chat-field > *'))).map(isOutside)).toEqual([false, false]);
  await button(phone.page, 'Send').tap();
  await expect.poll(() => friend.heard).toContain('On my way');
  expect(phone.errors).toEqual([]);
});
