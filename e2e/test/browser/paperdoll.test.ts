import type { Slot } from '@tidewake/schema';
import { ARMOUR_SLOTS, OTHER_SLOTS } from '@tidewake/schema/internal';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, assert, beforeAll, describe, expect, it } from 'vitest';
import shipped from '../../../packages/tools/fixtures/items.json' with { type: 'json' };
import { openBrowser, startServer, until, type TestPage, type TestServer } from '../../src/index.ts';
import {
  button,
  centreOf,
  closePanel,
  openInventory,
  readPicture,
  resize,
  resumePage,
  STILL_WORLD,
  worn,
} from '../../src/interface.ts';

/** The six starter items, each painted one pure colour. */
const PAINT: Record<string, string> = {
  stick: '#ffff00',
  'linen-shirt': '#0000ff',
  'canvas-pants': '#00ff00',
  'straw-hat': '#ff00ff',
  'sailcloth-cloak': '#ff0000',
  breastplate: '#00ffff',
};
const STARTER_COLOURS = ['blue', 'green', 'yellow'];
const items = shipped.items.map((item) =>
  PAINT[item.id] ? { ...item, colours: { main: PAINT[item.id] } } : item,
);

let server: TestServer;
let browser: Browser;
let opened: TestPage;
let page: Page;

const doll = () => readPicture(page.locator('.doll canvas'));
const colours = async () => (await doll()).colours;
const shownSlots = () =>
  page.locator('.gear .cell').evaluateAll((cells) => cells.map((cell) => cell.dataset.place!).toSorted());

async function takeOff(...slots: Slot[]) {
  for (const slot of slots) await page.evaluate((each) => window.tidewake!.connection.unequip(each), slot);
}

/** Goes through the connection, so that what the doll shows is the server's word and no try-on. */
function putOn(id: string) {
  return page.evaluate((wanted) => {
    const { connection } = window.tidewake!;
    return connection.equip(connection.bag.find(({ item }) => item === wanted)!.uid);
  }, id);
}

/** The draw calls that one whole frame makes outside the world's own pass. */
function extraDrawCalls(): Promise<number> {
  return page.evaluate(async () => {
    const { stage } = window.tidewake!;
    const { info } = stage.renderer;
    const render = stage.render.bind(stage);
    const nextFrame = () =>
      new Promise<number>((resolve) => {
        stage.render = (rig) => {
          resolve(info.render.calls);
          render(rig);
          info.reset();
        };
      });
    const { autoReset } = info;
    info.autoReset = false;
    await nextFrame();
    const calls = await nextFrame();
    stage.render = render;
    info.autoReset = autoReset;
    return calls;
  });
}

/** The game's canvas as the next frame leaves it, and the renderer's state as the world's pass finds it. */
function nextWorldFrame() {
  return page.evaluate(() => {
    const { stage } = window.tidewake!;
    const { renderer } = stage;
    const render = stage.render.bind(stage);
    return new Promise<{ state: unknown[]; corner: number[] }>((resolve) => {
      stage.render = (rig) => {
        stage.render = render;
        const gl = renderer.getContext();
        const state = [
          renderer.autoClear,
          renderer.getRenderTarget(),
          renderer.getClearAlpha(),
          renderer.getScissorTest(),
          [...(gl.getParameter(gl.VIEWPORT) as Int32Array)],
        ];
        render(rig);
        const corner = new Uint8Array(120 * 240 * 4);
        gl.readPixels(0, 0, 120, 240, gl.RGBA, gl.UNSIGNED_BYTE, corner);
        resolve({ state, corner: [...corner] });
      };
    });
  });
}

beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], items: { items }, world: STILL_WORLD }),
    openBrowser(),
  ]);
  opened = await resumePage(browser, server.url, 'Doll', { viewport: { width: 720, height: 420 } });
  ({ page } = opened);
  await openInventory(page);
  await until(async () => (await doll()).solid > 0);
});
afterEach(() => assert.isEmpty(opened.errors, opened.errors.join('\n')));
afterAll(() => Promise.all([browser.close(), server.stop()]));

describe('the paperdoll', () => {
  it('moves while idle', async () => {
    const { checksum } = await doll();
    await expect.poll(async () => (await doll()).checksum).not.toBe(checksum);
  });

  it('is bare with nothing worn, and shows head to feet on a transparent ground', async () => {
    await takeOff('weapon', 'shirt', 'pants');
    await expect.poll(colours).toEqual([]);
    await until(async () => {
      const { top, bottom } = (await doll()).edges;
      return bottom - top >= 0.75;
    });

    const { edges, solid, clear, grey, width, height } = await doll();
    expect(Math.min(edges.left, edges.top)).toBeGreaterThan(0);
    expect(Math.max(edges.right, edges.bottom)).toBeLessThan(1);
    expect(clear / (width * height)).toBeGreaterThan(0.4);
    expect(grey / solid).toBeGreaterThan(0.3);
    expect(width / height).toBeCloseTo(100 / 214, 1);
  });

  it('changes with each equip', async () => {
    const steps = [
      ['linen-shirt', 'blue'],
      ['canvas-pants', 'green'],
      ['stick', 'yellow'],
      ['straw-hat', 'magenta'],
      ['sailcloth-cloak', 'red'],
      ['breastplate', 'cyan'],
    ] as const;
    for (const [id, colour] of steps) {
      expect(await colours()).not.toContain(colour);
      await putOn(id);
      await expect.poll(colours).toContain(colour);
    }
    await takeOff('head', 'cloak', 'chest');
    await expect.poll(colours).toEqual(STARTER_COLOURS);
  });

  it('alone tries on a bag item that is hovered over or focused', async () => {
    await button(page, 'Straw hat').hover();
    await expect.poll(colours).toContain('magenta');
    await button(page, 'Slots').hover();
    await expect.poll(colours).toEqual(STARTER_COLOURS);

    await button(page, 'Iron breastplate').focus();
    await expect.poll(colours).toContain('cyan');
    expect(Object.keys(await worn(page)).toSorted()).toEqual(['pants', 'shirt', 'weapon']);
    await button(page, 'Slots').focus();
    await expect.poll(colours).toEqual(STARTER_COLOURS);
  });

  it("has icons drawn from the items' own meshes", async () => {
    const icon = (name: string) => readPicture(button(page, name).locator('canvas'));
    expect((await icon('Straw hat')).colours).toEqual(['magenta']);
    expect((await icon('Weapon: Driftwood stick')).colours).toEqual(['yellow']);
  });

  it('turns its back when dragged half a turn', async () => {
    const stickSide = () =>
      page.locator('.doll canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const first = data.findIndex(
          (red, at) => at % 4 === 0 && red > 80 && data[at + 1] === red && !data[at + 2],
        );
        return (first / 4) % canvas.width < canvas.width / 2 ? 'left' : 'right';
      });
    expect(await stickSide()).toBe('left');
    const { x, y } = await centreOf(page.locator('.doll'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 196, y, { steps: 2 });
    await page.mouse.up();
    await expect.poll(stickSide).toBe('right');
    await page.mouse.move(0, 0);
  });

  it('gives way to the 9 armour slots and comes back, and costs no draw call in between', async () => {
    expect(await shownSlots()).toEqual(OTHER_SLOTS.toSorted());
    expect(await extraDrawCalls()).toBeGreaterThan(0);

    await button(page, 'Slots').click();
    await expect.poll(shownSlots).toEqual([...OTHER_SLOTS, ...ARMOUR_SLOTS].toSorted());
    expect(await page.locator('.doll').count()).toBe(0);
    expect(await extraDrawCalls()).toBe(0);

    await button(page, 'Slots').click();
    await expect.poll(colours).toEqual(STARTER_COLOURS);
    expect(await shownSlots()).toEqual(OTHER_SLOTS.toSorted());
  });

  it('costs no draw call when closed, and leaves the world and the renderer the same when open', async () => {
    await page.keyboard.press('KeyI');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await extraDrawCalls()).toBe(0);
    const closed = await nextWorldFrame();

    await openInventory(page);
    await expect.poll(colours).toEqual(STARTER_COLOURS);
    const open = await nextWorldFrame();
    expect(open.state).toEqual(closed.state);
    // This is the corner that the doll passes through. Only plants move in it.
    const changed = open.corner.filter((level, index) => level !== closed.corner[index]);
    expect(changed.length / open.corner.length).toBeLessThan(0.05);
  });

  it('has the colours of the same scene drawn straight to the screen', async () => {
    const { compared, alike } = await page.evaluate(() => {
      const { stage } = window.tidewake!;
      const { renderer } = stage;
      const [draw, render] = [renderer.render.bind(renderer), stage.render.bind(stage)];
      let seen: Parameters<typeof draw>;
      renderer.render = (scene, camera) => {
        if (scene.name === 'paperdoll') seen = [scene, camera];
        draw(scene, camera);
      };
      return new Promise<{ compared: number; alike: number }>((resolve) => {
        stage.render = () => {
          [renderer.render, stage.render] = [draw, render];
          const view = document.querySelector<HTMLCanvasElement>('.doll canvas')!;
          const { width, height } = view;
          const shown = view.getContext('2d')!.getImageData(0, 0, width, height).data;
          const straight = new OffscreenCanvas(width, height).getContext('2d')!;
          renderer.setViewport(0, stage.viewport.height - height, width, height);
          draw(...seen);
          straight.drawImage(renderer.domElement, 0, 0);
          renderer.setViewport(0, 0, stage.viewport.width, stage.viewport.height);

          const wanted = straight.getImageData(0, 0, width, height).data;
          const levels = [...shown.keys()].filter(
            (at) => shown[at | 3] === 255 && at % 4 < 3 && wanted[at]! > 30,
          );
          const near = levels.filter((at) => Math.abs(shown[at]! - wanted[at]!) <= 2);
          resolve({ compared: levels.length, alike: near.length });
        };
      });
    });
    expect(compared).toBeGreaterThan(1000);
    // The rest are edges, which only the doll smooths.
    expect(alike / compared).toBeGreaterThan(0.7);
  });

  it('leaks nothing in 200 re-dresses', async () => {
    const { before, after, geometries } = await page.evaluate(async () => {
      const { stage } = window.tidewake!;
      const { renderer } = stage;
      const render = stage.render.bind(stage);
      const memory = () => ({ ...renderer.info.memory, programs: renderer.info.programs!.length });
      const drawBuffer = renderer.renderBufferDirect.bind(renderer);
      const drawn = new Set<number>();
      renderer.renderBufferDirect = (...call) => {
        drawn.add(call[2].id);
        drawBuffer(...call);
      };
      // Without the world, frames are quick and every geometry drawn is the doll's.
      const nextFrame = () => new Promise((resolve) => (stage.render = resolve));
      const cells = document.querySelectorAll<HTMLElement>('.bag .cell[data-rarity]');

      const start = memory();
      for (let change = 0; change < 200; change++) {
        cells[change % cells.length]!.focus();
        await nextFrame();
      }
      document.querySelector<HTMLElement>('.toolbar button')!.focus();
      await nextFrame();
      [stage.render, renderer.renderBufferDirect] = [render, drawBuffer];
      return { before: start, after: memory(), geometries: drawn.size };
    });
    expect(geometries).toBeGreaterThanOrEqual(200);
    expect(after).toEqual(before);
  });

  it('comes back after a lost context', async () => {
    await page.evaluate(async () => {
      const { renderer } = window.tidewake!.stage;
      const lost = new Promise((resolve) =>
        renderer.domElement.addEventListener('webglcontextlost', resolve),
      );
      renderer.forceContextLoss();
      await lost;
    });
    await putOn('straw-hat');
    await page.evaluate(() => window.tidewake!.stage.renderer.forceContextRestore());
    await expect.poll(colours).toEqual(['blue', 'green', 'magenta', 'yellow']);
  });

  it('follows a resize to 1080p, where it is at least 420 px tall', async () => {
    await resize(page, 1920, 1080);
    const { width, height } = (await page.locator('.doll').boundingBox())!;
    expect(height).toBeGreaterThanOrEqual(420);
    await expect.poll(doll).toMatchObject({ width: Math.round(width), height: Math.round(height) });
    expect(await colours()).toEqual(['blue', 'green', 'magenta', 'yellow']);
    await resize(page, 720, 420);
  });

  it('frees its target on leaving the game', async () => {
    const freed = await page.evaluateHandle(() => {
      const { renderer } = window.tidewake!.stage;
      const draw = renderer.render.bind(renderer);
      return new Promise<{ yes: boolean }>((resolve) => {
        renderer.render = (scene, camera) => {
          draw(scene, camera);
          if (scene.name !== 'paperdoll') return;
          renderer.render = draw;
          const answer = { yes: false };
          renderer.getRenderTarget()!.addEventListener('dispose', () => (answer.yes = true));
          resolve(answer);
        };
      });
    });
    await closePanel(page);
    await page.evaluate(() => window.tidewake!.leave());
    await expect.poll(() => freed.jsonValue()).toEqual({ yes: true });
  });
});
