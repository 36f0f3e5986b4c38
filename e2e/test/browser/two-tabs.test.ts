import type { Vec3 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  STILL_WORLD,
  joinPage,
  openBrowser,
  playerIn,
  startServer,
  type TestPage,
  type TestServer,
} from '../../src/index.ts';

/** What one frame drew. `onScreen` is the own hero's place in the picture, 0 to 1 on each axis. */
interface Drawn {
  heroes: Record<string, Vec3>;
  cuts: string[];
  life: string;
  onScreen: { x: number; y: number };
}

declare global {
  interface Window {
    drawn: Drawn[];
  }
}

let server: TestServer;
let browser: Browser;
let tabs: TestPage[];
let al: Page;
let bo: Page;

beforeAll(async () => {
  // However far a slow tab lets a hero run on, the two stay in each other's view, and neither helps the other up.
  const world = {
    ...STILL_WORLD,
    island: { scenery: false },
    movement: { runSpeed: 12 },
    vitals: { downedSeconds: 3, deadSeconds: 3, reviveSeconds: 60 },
    view: { radius: 120 },
  };
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], world }), openBrowser()]);
  tabs = [await joinPage(browser, server.url, 'Al'), await joinPage(browser, server.url, 'Bo')];
  [al, bo] = tabs.map(({ page }) => page) as [Page, Page];
  for (const { page } of tabs) await page.evaluate(recordFrames);
});

afterAll(async () => {
  await browser.close();
  await server.stop();
});

function recordFrames(): void {
  const { connection, stage } = window.tidewake!;
  const { render } = stage;
  const cuts: string[] = [];
  window.drawn = [];
  connection.onSnap(({ heroId, reason }) => cuts.push(`${connection.heroes.get(heroId)?.name} ${reason}`));
  stage.render = (rig) => {
    const { x, y } = rig.worldToScreen(connection.hero.position);
    window.drawn.push({
      heroes: Object.fromEntries(
        [...connection.heroes.values()].map(({ name, position }) => [name, { ...position }]),
      ),
      cuts: cuts.splice(0),
      life: connection.hero.life,
      onScreen: { x: x / stage.viewport.width, y: y / stage.viewport.height },
    });
    render(rig);
  };
}

async function forgetFrames() {
  for (const { page } of tabs) {
    await page.evaluate(() => (window.drawn = []));
    await page.waitForFunction(() => window.drawn.length > 0);
  }
}

/** The frames from now until a few after the cut. */
async function framesAround(page: Page, cut: string): Promise<Drawn[]> {
  await page.waitForFunction(
    (wanted) => window.drawn.slice(0, -8).some(({ cuts }) => cuts.includes(wanted)),
    cut,
  );
  return page.evaluate(() => window.drawn);
}

/** Al is at one place in every frame before the cut, and at another, far off, in every frame from it on. */
function expectOneCut(frames: Drawn[], cut: string): Drawn {
  expect(frames.flatMap(({ cuts }) => cuts).filter((each) => each.startsWith('Al'))).toEqual([cut]);
  const at = frames.findIndex(({ cuts }) => cuts.includes(cut));
  const [from, to] = [frames[at - 1]!.heroes.Al!, frames[at]!.heroes.Al!];
  expect(groundDistance(from, to)).toBeGreaterThan(3);
  for (const [index, { heroes }] of frames.entries()) {
    if (heroes.Al) expect(groundDistance(heroes.Al, index < at ? from : to)).toBeLessThan(0.1);
  }
  return frames[at]!;
}

function expectAlwaysInFrame(frames: Drawn[]): void {
  const offCentre = frames.flatMap(({ onScreen }) => [
    Math.abs(onScreen.x - 0.5),
    Math.abs(onScreen.y - 0.5),
  ]);
  expect(Math.max(...offCentre)).toBeLessThan(0.2);
}

/** Runs down the screen until the ground is that low, and waits until both tabs show the hero standing there. */
async function runDownTo(page: Page, name: string, height: number) {
  await (await playerIn(page)).walkPast('KeyS', 'y', height);
  await page.waitForFunction(() => {
    const { hero, state } = window.tidewake!.connection;
    return hero.velocity.z === 0 && Math.abs(state.own.get(hero.id)!.motion.z - hero.position.z) < 0.001;
  });
  return page.evaluate((who) => window.drawn.at(-1)!.heroes[who]!, name);
}

it('shows two named heroes, each running in the other’s tab', async () => {
  for (const { page } of tabs)
    await page.waitForFunction(() => Object.keys(window.drawn.at(-1)?.heroes ?? {}).length === 2);
  const home = await al.evaluate(() => window.tidewake!.connection.island.home);
  const ends = { Bo: await runDownTo(bo, 'Bo', 3.5), Al: await runDownTo(al, 'Al', 0.7) };

  for (const [page, name] of [
    [al, 'Bo'],
    [bo, 'Al'],
  ] as const) {
    expect(groundDistance(ends[name], home)).toBeGreaterThan(10);
    await page.waitForFunction(
      ([who, z]) => Math.abs((window.drawn.at(-1)!.heroes[who]?.z ?? 0) - z) < 0.05,
      [name, ends[name].z] as const,
    );
  }
});

it('sets a hero ashore in one cut, with the view, and with no streak in the other tab', async () => {
  await forgetFrames();
  await al.evaluate(() => window.tidewake!.connection.command('tide high'));
  const own = await framesAround(al, 'Al TideDeposit');

  expect(expectOneCut(own, 'Al TideDeposit').heroes.Al!.y).toBeGreaterThan(2.2);
  expectAlwaysInFrame(own);
  expectOneCut(await framesAround(bo, 'Al TideDeposit'), 'Al TideDeposit');
});

it('keeps a fallen hero in frame, then respawns them at home in one cut', async () => {
  await forgetFrames();
  await al.evaluate(() => window.tidewake!.connection.command('hurt 100'));
  const own = await framesAround(al, 'Al DeathRespawn');
  const cut = expectOneCut(own, 'Al DeathRespawn');

  expect([...new Set(own.map(({ life }) => life))]).toEqual(['alive', 'downed', 'dead']);
  expect([own[own.indexOf(cut) - 1]!.life, cut.life]).toEqual(['dead', 'alive']);
  expect(
    groundDistance(cut.heroes.Al!, await al.evaluate(() => window.tidewake!.connection.island.home)),
  ).toBeLessThan(0.01);
  expectAlwaysInFrame(own);
  expectOneCut(await framesAround(bo, 'Al DeathRespawn'), 'Al DeathRespawn');
});

it('logs no error in either tab', () => expect(tabs.flatMap(({ errors }) => errors)).toEqual([]));
