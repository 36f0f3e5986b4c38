import type { Page } from 'playwright-core';
import { afterAll, afterEach, expect, it, onTestFinished } from 'vitest';
import { createHero, openBrowser, openPage, startServer } from '../../src/index.ts';
import { BARE_WORLD, PAD, button, inGame, pressPad } from '../../src/interface.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const WORLD = { ...BARE_WORLD, privateRooms: true, capacity: 2 };
const NO_SUCH_CODE = 'BBBBBB';

// A name other than localhost gets the page no secure context, as on a LAN. It still leads to this machine.
const browser = await openBrowser(['--host-resolver-rules=MAP tidewake.test 127.0.0.1']);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

async function serve(world) {
  const server = await startServer({ args: ['--dev'], world });
  onTestFinished(async () => void (await server.stop()));
  return server;
}

/** Its tabs do not draw the world, which is slow in software and is not what is tested. */
async function newDevice(options?): Promise<Page> {
  const { page } = await openPage(browser, options);
  await page.context().addInitScript(() => {
    let game;
    Object.defineProperty(window, 'tidewake', {
      get: () => game,
      set(next) {
        game = next;
        if (game) game.stage.render = () => {};
      },
    });
  });
  return page;
}

const roomOf = (page: Page) =>
  page.evaluate(() => {
    const { roomCode, isPrivateRoom, roster, status } = window.tidewake?.connection ?? {};
    return { code: roomCode, isPrivate: isPrivateRoom, names: [...(roster?.values() ?? [])].sort(), status };
  });
const codeField = (page: Page) => page.getByLabel('A friend’s code');

async function openRoomPanel(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await button(page, 'Play with friends').click();
}

it('keeps two friends in a private room through a reload and a restart, and a third out of it', async () => {
  const server = await serve(WORLD);
  const host = await newDevice();
  await host.goto(server.url);
  await button(host, 'Play with friends').click();
  await button(host, 'New private room').click();
  await host.getByText('You will open a private room.').waitFor();
  await createHero(host, 'Host');
  await host.getByRole('img', { name: 'Private room' }).click();
  const code = await host.getByLabel('Room code').inputValue();
  expect(await host.getByLabel('Invite link').inputValue()).toBe(`${server.url}/?room=${code}`);

  const phone = await newDevice(PHONE);
  await phone.goto(`http://tidewake.test:${server.port}/?room=${code.toLowerCase()}`);
  await phone.getByText(`You are joining a friend’s room. ${code}`).waitFor();
  const [probe] = await Promise.all([
    phone.waitForRequest('**/probe'),
    phone.evaluate(() => void fetch('probe')),
  ]);
  expect(probe.headers().referer).toBe(`http://tidewake.test:${server.port}/`);
  await createHero(phone, 'Friend');
  expect(new URL(phone.url()).search).toBe('');
  await openRoomPanel(phone);
  await button(phone, 'Copy code').tap();
  await phone.getByText('Copied.').waitFor();

  const tab = await host.context().newPage();
  await tab.goto(server.url);
  await tab.getByText('You will join a public room.').waitFor();
  await createHero(tab, 'Third');
  const outside = await roomOf(tab);
  expect(outside).toMatchObject({ isPrivate: false, names: ['Third'], status: 'online' });
  await openRoomPanel(tab);
  for (const [typed, told] of [
    ['hello', 'That is not a room code.'],
    ['bbb-bbb', 'No room has this code.'],
    [`${server.url}/?room=${code}`, 'That room is full.'],
  ]) {
    await codeField(tab).fill(typed);
    await button(tab, 'Join').click();
    await tab.getByRole('alert').getByText(told).waitFor();
    expect(await roomOf(tab)).toEqual(outside);
  }

  const together = { code, isPrivate: true, names: ['Friend', 'Host'], status: 'online' };
  await phone.reload();
  await expect.poll(() => roomOf(phone)).toEqual(together);
  await server.stop();
  await expect.poll(() => roomOf(host)).toMatchObject({ status: 'reconnecting' });
  await server.restart();
  await expect.poll(() => roomOf(host)).toEqual(together);

  await tab.goto(`${server.url}/?room=${code}`);
  await tab.getByRole('heading', { name: 'This room is full' }).waitFor();
  await openRoomPanel(phone);
  await button(phone, 'Quick play').tap();
  await expect.poll(() => roomOf(phone)).toMatchObject({ isPrivate: false, names: ['Friend'] });
  await button(tab, 'Try again').click();
  await expect.poll(() => roomOf(tab)).toEqual({ ...together, names: ['Host', 'Third'] });

  await host.goto('about:blank');
  await host.goBack();
  await expect.poll(() => roomOf(host)).toMatchObject({ code, status: 'online' });
  await host.goto(server.url);
  await expect.poll(() => roomOf(host)).toMatchObject({ isPrivate: false, status: 'online' });
});

it('takes a guest from a dead invite to quick play, to one new room at a double click, and back by pad', async () => {
  const server = await serve({ ...WORLD, entry: 'guest' });
  const page = await newDevice();
  await page.goto(`${server.url}/?room=${NO_SUCH_CODE}`);
  await page.getByRole('heading', { name: 'There is no room with this code' }).waitFor();
  await button(page, 'Quick play').click();
  await inGame(page);
  const first = await roomOf(page);

  const joins: string[] = [];
  page.on('request', (request) => request.url().includes('/matchmake/') && joins.push(request.url()));
  await openRoomPanel(page);
  await button(page, 'New private room').dblclick();
  await page.getByText('You are in a private room.').waitFor();
  expect(await roomOf(page)).toMatchObject({ isPrivate: true, names: first.names });
  expect(joins).toHaveLength(1);

  await pressPad(page, PAD.a);
  await openRoomPanel(page);
  for (const key of ['B', 'Delete a letter', ...first.code.split(''), 'Join']) {
    await button(page, key).focus();
    await pressPad(page, PAD.a);
  }
  await expect.poll(() => roomOf(page)).toEqual(first);
});

it('asks for a public room by its code after a reload, and not after the player has left it', async () => {
  const server = await serve({ ...WORLD, entry: 'guest' });
  const page = await newDevice();
  async function roomAskedFor(act: () => Promise<unknown>) {
    const [request] = await Promise.all([page.waitForRequest('**/matchmake/joinOrCreate/*'), act()]);
    await inGame(page);
    return request.postDataJSON().room;
  }
  await roomAskedFor(() => page.goto(server.url));
  const { code } = await roomOf(page);
  expect(await roomAskedFor(() => page.reload())).toBe(code);

  await page.evaluate(() => window.tidewake!.connection.leave());
  expect(await roomAskedFor(() => page.reload())).toBeUndefined();
});
