import {
  BARE_WORLD,
  SMALL,
  button,
  command,
  openBrowser,
  playerIn,
  pressPad,
  resumePage,
  startServer,
} from '@tidewake/e2e';
import { afterAll, expect, it, onTestFinished } from 'vitest';

const R3 = 11;
const markers = [
  { type: 'spawn', name: 'away', at: [0, 0, 0] },
  { type: 'spawn', name: 'beside', at: [5, 0, 0] },
  { type: 'lever', switch: 'far', at: [6.5, 0, 0] },
  { type: 'lever', switch: 'near', at: [5, 0, 1] },
];
const world = { ...BARE_WORLD, island: { ...BARE_WORLD.island, markers } };
const [server, browser] = await Promise.all([startServer({ world, args: ['--dev'] }), openBrowser()]);
afterAll(() => Promise.all([server.stop(), browser.close()]));

it('offers the nearest lever, which touch, a key and a pad each turn over once', async () => {
  const { page, errors, close } = await resumePage(browser, server.url, 'Puller', {
    ...SMALL,
    hasTouch: true,
  });
  onTestFinished(close);
  await page.evaluate(() => void (window.tidewake!.stage.render = () => {}));
  const player = await playerIn(page);
  const prompt = page.getByText('Pull the lever');
  const pulled = () => player.read(({ connection }) => Object.keys(connection.state.toJSON().levers.pulled));
  async function turnOver(press: () => Promise<unknown>, expected: string[]) {
    await press();
    await expect.poll(pulled).toEqual(expected);
    // A press within half a second would be a double tap.
    const roomMs = await player.read(({ connection }) => connection.roomMs);
    await page.waitForFunction((ms) => window.tidewake!.connection.roomMs > ms, roomMs + 1000);
  }
  expect([await prompt.count(), await button(page, 'Use').count()]).toEqual([0, 0]);

  await command(page, 'map island beside');
  await prompt.waitFor();
  await turnOver(() => button(page, 'Use').tap(), ['island 1']);
  await turnOver(() => page.keyboard.press('KeyX'), []);
  await turnOver(() => pressPad(page, R3), ['island 1']);

  await command(page, 'map island away');
  await prompt.waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});
