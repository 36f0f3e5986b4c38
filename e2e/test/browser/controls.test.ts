import type { Browser, CDPSession, Locator, Page } from 'playwright-core';
import {
  afterAll,
  afterEach,
  assert,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  onTestFinished,
} from 'vitest';
import { joinPage, openBrowser, startServer, type TestPage, type TestServer } from '../../src/index.ts';
import { centreOf, PAD, pressPad, STILL_WORLD } from '../../src/interface.ts';
import { playerIn, SMALL, type Player } from '../../src/player.ts';

let server: TestServer;
let browser: Browser;
let tab: TestPage;
let page: Page;
let cdp: CDPSession;
let player: Player;

beforeAll(async () => {
  // With no scenery, nothing can be in a walk's way.
  server = await startServer({ args: ['--dev'], world: { ...STILL_WORLD, island: { scenery: false } } });
  browser = await openBrowser();
  tab = await joinPage(browser, server.url, 'Ada', { ...SMALL, hasTouch: true });
  page = tab.page;
  cdp = await page.context().newCDPSession(page);
  player = await playerIn(page);
});

beforeEach(() =>
  player.read(({ camera, connection }) => {
    camera.choose('follow');
    // An orbit unwinds only while the hero walks, so some of the last test's could be left.
    camera.rig.snap(connection.hero);
  }),
);
afterEach(() => assert.deepEqual(tab.errors, []));
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

const hint = () => page.getByRole('list', { name: 'Controls' }).innerText();
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const expectHero = (expected: object) => expect.poll(player.hero).toMatchObject(expected);
const near = (value: number) => expect.closeTo(value, 2);
const expectStill = () => expectHero({ speed: near(0) });

async function expectWalk(axis: 'x' | 'z', sign: number): Promise<void> {
  const from = (await player.hero())[axis];
  await expect.poll(async () => ((await player.hero())[axis] - from) * sign).toBeGreaterThan(0.3);
}

async function chooseRigid(): Promise<number> {
  await player.read(({ camera }) => camera.choose('rigid'));
  await player.nextFrame();
  return (await player.hero()).yaw;
}

const turnSince = async (yaw: number) => {
  const turn = (await player.hero()).yaw - yaw;
  return Math.atan2(Math.sin(turn), Math.cos(turn));
};

describe('keyboard and mouse', () => {
  it('aims from the middle of the screen, and swings once for a click between two frames', async () => {
    await page.mouse.move(240 + 40, 160);
    await expectHero({ aim: { x: 0.5, z: 0 } });
    const { swings } = await player.hero();
    await page.evaluate(() => {
      const canvas = document.querySelector('#stage')!;
      for (const type of ['mousedown', 'mouseup'])
        canvas.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    });
    await expectHero({ swings: swings + 1 });
    await page.keyboard.down('KeyD');
    await expectWalk('x', 1);
    await page.keyboard.up('KeyD');
    await expectHero({ speed: near(0), swings: swings + 1 });
  });

  it.each([
    ['blur', -1, () => dispatchEvent(new Event('blur'))],
    ['hiding the tab', 1, () => document.dispatchEvent(new Event('visibilitychange'))],
    [
      'a text field',
      -1,
      () =>
        document.body.appendChild(Object.assign(document.createElement('input'), { id: 'field' })).focus(),
    ],
  ])('releases a held key on %s', async (_, sign, interrupt) => {
    const key = sign > 0 ? 'KeyD' : 'KeyA';
    await page.keyboard.down(key);
    await expectWalk('x', sign);
    await page.evaluate<unknown>(interrupt);
    await expectStill();
    await page.keyboard.up(key);
    await page.evaluate(
      () => (document.querySelector('#field')?.remove(), dispatchEvent(new Event('focus'))),
    );
  });

  it("runs on through Shift and a right click, unless it opens Firefox's menu, which raises no event", async () => {
    await page.keyboard.down('KeyS');
    await page.keyboard.down('ShiftLeft');
    await page.mouse.click(240, 160, { button: 'right' });
    await page.keyboard.up('ShiftLeft');
    await player.nextFrame();
    await expectWalk('z', 1);
    await page.evaluate(() => {
      for (const type of ['mousedown', 'mouseup'])
        document.querySelector('#stage')!.dispatchEvent(new MouseEvent(type, { button: 2, shiftKey: true }));
    });
    await expectStill();
    await page.keyboard.up('KeyS');
  });

  it('goes by position on AZERTY, and hints with its letters', async () => {
    const send = (type: 'keyDown' | 'keyUp', code: string, key: string) =>
      cdp.send('Input.dispatchKeyEvent', { type, code, key });
    await send('keyDown', 'KeyW', 'z');
    await expectWalk('z', -1);
    await send('keyUp', 'KeyW', 'z');
    await send('keyDown', 'KeyA', 'q');
    await expectWalk('x', -1);
    await send('keyUp', 'KeyA', 'q');
    expect(await hint()).toContain('ZQSD');
  });

  it('from behind, captures the pointer with a click that is no attack, and turns by all but its first leap', async () => {
    const yaw = await chooseRigid();
    const { swings } = await player.hero();
    await page.mouse.click(240, 160);
    await player.until(({ controls }) => controls.pointerCaptured.value);
    await page.evaluate(() => {
      for (const movementX of [700, 50])
        dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', movementX }));
    });
    await expect.poll(() => turnSince(yaw)).toBeCloseTo(-50 * 0.004, 4);
    expect(await player.hero()).toMatchObject({ swings });

    await page.keyboard.press('KeyC');
    await page.waitForFunction(() => !document.pointerLockElement);
  });

  it('leaves the facing be when an orbit ends in mid-sweep, between two frames', async () => {
    const yaw = await chooseRigid();
    await page.evaluate(() => {
      document.querySelector('#stage')!.dispatchEvent(new MouseEvent('mousedown', { button: 2 }));
    });
    await player.nextFrame();
    await page.evaluate(() => {
      for (const movementX of [50, -20])
        dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', movementX }));
      dispatchEvent(new MouseEvent('mouseup', { button: 2 }));
    });
    await player.nextFrame();
    expect(await turnSince(yaw)).toBeCloseTo(0, 4);
  });
});

describe('a pad', () => {
  async function hold(axes: number[], ...down: number[]): Promise<void> {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }), {
      index: 1,
      mapping: 'standard',
      axes,
      buttons,
    });
    await player.nextFrame();
  }

  it('plugged in mid-game moves, aims, attacks and gets its own hints, and stops when pulled out', async () => {
    await hold([1, 0, 0, -0.6]);
    await expectWalk('x', 1);
    await expectHero({ aim: { x: 0, z: -0.5 } });
    expect(await hint()).toContain('Left stick');
    const { swings } = await player.hero();
    await hold([-1, 0], 7);
    await expect.poll(async () => (await player.hero()).swings).toBeGreaterThan(swings);
    await page.evaluate(() => Object.assign(navigator, { getGamepads: () => [null, null] }));
    await expectStill();
  });

  it('works the menu', async () => {
    await pressPad(page, PAD.start);
    await page.getByRole('dialog').waitFor();
    await button('Chase').focus();
    await pressPad(page, PAD.right);
    await pressPad(page, PAD.a);
    expect(await player.read(({ camera }) => camera.rig.mode)).toBe('rigid');
    await pressPad(page, PAD.b);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('opens chat on the run, and leaves the focus in its field', async () => {
    await hold([1, 0]);
    await hold([1, 0], PAD.down);
    await page.getByLabel('Say something').waitFor();
    for (const axes of [
      [1, 0],
      [0, 1],
      [0, 0],
    ])
      await hold(axes);
    expect(await page.locator('.chat-field input:focus').count()).toBe(1);
    await pressPad(page, PAD.b);
    await page.getByLabel('Say something').waitFor({ state: 'detached' });
  });

  it('backs out of a rebind with B or Start, and cannot clear its way into the menu', async () => {
    await pressPad(page, PAD.start);
    await button('Gamepad').click();
    await button('Jump 1: A').focus();
    for (const back of [PAD.b, PAD.start]) {
      await pressPad(page, PAD.a);
      await page.getByText('Press…').waitFor();
      await pressPad(page, back);
      expect(await button(/^Jump 1/).innerText()).toBe('A');
    }
    await button('Menu 1: Start').focus();
    await pressPad(page, PAD.x);
    expect(await button(/^Menu 1/).innerText()).toBe('Start');
    await pressPad(page, PAD.start);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});

describe('a touch screen', () => {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: [number, number][]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

  it('moves with the left thumb while the right aims, and attacks by its button', async () => {
    await touch('touchStart', [150, 200], [270, 200]);
    await touch('touchMove', [150, 260], [330, 200]);
    await expectWalk('z', 1);
    await expectHero({ aim: { x: 1, z: 0 } });
    await touch('touchEnd');
    await expectStill();

    // A tap within the 12 steps of the last swing's cooldown would be no swing.
    await player.until(({ connection: { state, hero } }) => state.own.get(hero.id)!.motion.swingSteps >= 12);
    const { swings } = await player.hero();
    await button('Attack').tap();
    await expect.poll(async () => (await player.hero()).swings).toBeGreaterThan(swings);
  });

  const THUMB: [number, number] = [150, 200];

  /** `touchEnd` names the fingers that lift. */
  const liftSecond = (x: number, y: number) =>
    cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ x, y, id: 1 }] });

  async function tapBeside(thumb: [number, number], target: Locator): Promise<void> {
    const { x, y } = await centreOf(target);
    await touch('touchStart', thumb, [x, y]);
    await liftSecond(x, y);
  }

  it('presses each button once with a second finger, in the HUD and in panels', async () => {
    onTestFinished(async () => void (await touch('touchEnd')));
    await touch('touchStart', THUMB);
    await tapBeside(THUMB, button('Camera: Follow'));
    await button('Camera: Chase').waitFor({ timeout: 10_000 });
    await tapBeside(THUMB, button('Menu'));
    for (const checked of [true, false]) {
      await tapBeside(THUMB, page.getByText('Invert looking'));
      expect(await page.getByLabel('Invert looking').isChecked()).toBe(checked);
    }
    for (const opener of [/^Bag/, undefined]) {
      await tapBeside(THUMB, button('Close'));
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      if (opener) await tapBeside(THUMB, button(opener));
    }
    await tapBeside(THUMB, button(/^Chat/));
    await page.keyboard.type('Ahoy');
    await tapBeside(THUMB, button('Send'));
    await page.getByRole('log').getByText('Ahoy').waitFor();
  });

  it('swings where the right thumb last aimed, while the left runs on', async () => {
    const running: [number, number] = [150, 140];
    await touch('touchStart', THUMB, [330, 150]);
    await touch('touchMove', running, [270, 150]);
    const { x, y } = await centreOf(button('Attack'));
    const { swings } = await player.hero();
    await Promise.all([liftSecond(270, 150), touch('touchStart', running, [x, y])]);
    await expect.poll(async () => (await player.hero()).swings).toBeGreaterThan(swings);
    const { yaw } = await player.hero();
    await touch('touchEnd');
    expect(Math.cos(yaw)).toBeCloseTo(-1, 3);
    await expectStill();
  });

  it('aims by dragging from Attack, and swings meanwhile', async () => {
    onTestFinished(async () => void (await touch('touchEnd')));
    const { x, y } = await centreOf(button('Attack'));
    const { swings } = await player.hero();
    await Promise.all([touch('touchStart', [x, y]), touch('touchMove', [x, y - 60])]);
    await expectHero({ yaw: near(Math.PI / 2) });
    await expect.poll(async () => (await player.hero()).swings).toBeGreaterThan(swings);
    expect(await player.read(({ controls }) => controls.aimingAction.value)).toBe('attack');
  });

  it('from behind, zooms for a pinch across the hero, who stays as they are', async () => {
    await chooseRigid();
    const { x, z, yaw } = await player.hero();
    // The boom's own length would also show what the ground does to it.
    const zoomed = await player.handle.evaluateHandle(({ camera: { rig } }) => {
      const total = { units: 0 };
      const zoom = rig.zoom.bind(rig);
      rig.zoom = (units) => ((total.units += units), zoom(units));
      return total;
    });
    onTestFinished(async () => void (await touch('touchEnd')));
    await touch('touchStart', [160, 180], [320, 180]);
    await touch('touchMove', [200, 180], [280, 180]);
    // 80 px is two notches of 0.8 u.
    await expect.poll(() => zoomed.jsonValue()).toEqual({ units: near(1.6) });
    expect(await player.hero()).toMatchObject({ x: near(x), z: near(z), yaw: near(yaw) });
  });

  it('from behind, turns the hero with one finger, and the view alone with two', async () => {
    const yaw = await chooseRigid();
    await touch('touchStart', [260, 200]);
    await touch('touchMove', [310, 200]);
    await touch('touchEnd');
    await expect.poll(() => turnSince(yaw)).toBeCloseTo(-0.4, 3);

    await touch('touchStart', [260, 180], [260, 220]);
    await touch('touchMove', [310, 180], [310, 220]);
    await touch('touchEnd');
    const forward = {
      x: near(Math.cos(yaw - 0.8) * Math.cos(0.291)),
      z: near(-Math.sin(yaw - 0.8) * Math.cos(0.291)),
    };
    await expect.poll(() => player.read(({ camera }) => camera.rig.view)).toMatchObject({ forward });
    expect(await turnSince(yaw)).toBeCloseTo(-0.4, 3);
  });
});

it("waits for a key after a double click on its slot, and merges it with another tab's", async () => {
  // Any page of the same origin shares the storage, and this one draws nothing.
  const other = await page.context().newPage();
  await other.goto(`${server.url}/healthz`);
  await page.keyboard.press('Escape');
  await button('Keys').click();
  await button(/^Jump 2/).dblclick();
  expect(await button(/^Jump 2/).innerText()).toBe('Press…');

  await other.evaluate(() =>
    localStorage.setItem('tidewake.settings', '{"muted":true,"bindings":{"keyboard":{"zoomIn":["KeyZ"]}}}'),
  );
  await other.close();
  await button('Zoom in 1: Z').waitFor();
  await page.keyboard.press('KeyJ');
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('tidewake.settings')!))).toMatchObject({
    muted: true,
    bindings: { keyboard: { zoomIn: ['KeyZ'], jump: ['Space', 'KeyJ'] } },
  });
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

describe('with Bag bound to Tab', () => {
  const focusedName = () =>
    page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);

  it('opens and closes the bag with it, and still reaches Reset with it, which can be undone', async () => {
    await page.keyboard.press('Escape');
    await button('Keys').click();
    await button(/^Bag 1/).click();
    await page.keyboard.press('Tab');
    await button('Bag 1: Tab').waitFor();
    await button(/^Tuning panel 2/).focus();
    await page.keyboard.press('Tab');
    expect(await focusedName()).toBe('Reset these controls');
    await page.keyboard.press('Enter');
    await button('Bag 1: I').waitFor();
    await button('Undo the reset').click();
    await page.keyboard.press('Escape');

    await page.keyboard.press('Tab');
    await button('Slots').waitFor();
    await page.keyboard.press('Tab');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it("moves the menu's focus with the arrows, without the checkVisibility that Safari 16.4 lacks", async () => {
    await page.evaluate(() => Reflect.deleteProperty(Element.prototype, 'checkVisibility'));
    await page.keyboard.press('Escape');
    await button('Options').waitFor();
    await page.keyboard.press('ArrowRight');
    expect(await focusedName()).toBe('Keys');
    await page.keyboard.press('Escape');
  });
});

it("keeps the HUD and the panels when something inside a feature's prompt or status throws", async () => {
  await player.read((game) => {
    // Like a child that throws, a symbol fails only after `View` has returned.
    const View = () => Symbol('not text') as never;
    game.connection.faults.run('careless', () => {
      game.prompts.add({ urgency: 1000, applies: () => true, View });
      game.panelStatuses.add(View);
    });
  });
  await expect.poll(() => tab.errors).toEqual([expect.stringContaining('The feature "careless" threw')]);
  await page.keyboard.press('Escape');
  await button('Resume').click();
  expect(await page.getByRole('meter', { name: 'Health' }).count()).toBe(1);
  expect(tab.errors.splice(0)).toHaveLength(1);
});

it('remembers a rebound key, the camera and the options through a reload', async () => {
  await page.keyboard.press('Escape');
  await button('Chase').click();
  await page.getByLabel('Invert looking').check();
  await button('Keys').click();
  await button(/^Attack 1/).click();
  await page.keyboard.press('Escape');
  await button('Attack 1: Click').click();
  await page.keyboard.press('KeyC');
  await page.getByText('C is now Attack, and no longer Next camera.').waitFor();

  await page.reload();
  player = await playerIn(page);
  const { swings } = await player.hero();
  await page.keyboard.press('KeyC');
  await expectHero({ swings: swings + 1 });
  expect(await player.read(({ camera }) => camera.rig.mode)).toBe('chase');
  expect(await hint()).toMatch(/C attack/);
  await page.keyboard.press('Escape');
  expect(await page.getByLabel('Invert looking').isChecked()).toBe(true);
});
