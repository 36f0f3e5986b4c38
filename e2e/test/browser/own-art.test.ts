import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect, type Connection } from '@tidewake/netcode';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import type { Browser, Locator, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import type { Mesh } from 'three';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import type {} from '../../../packages/client-core/src/game/game.ts';
import {
  createHero,
  openBrowser,
  openPage,
  playerIn,
  startServer,
  type TestServer,
} from '../../src/index.ts';
import { compressed, exampleFiles } from '../own-art-files.ts';

const SWORD = 'Mes Modèles/épée #1.GLTF';
const TEXTURE = 'Mes Modèles/peinture été.png';
/** Anything that came into view would count as a leak, and a hero who falls has to stay down to be measured. */
const RULES = {
  crabs: { perTide: 0 },
  salvage: { piecesPerTide: 0, piecesPerPlayer: 0, gearPerTide: 0 },
  tide: { lowSeconds: 900 },
  vitals: { downedSeconds: 120, reviveSeconds: 120 },
};

let server: TestServer;
let browser: Browser;
let page: Page;
let errors: string[];
let ownId: string;
let other: Connection;
let ticker: NodeJS.Timeout;
let releaseFox: () => void;
const requested: string[] = [];

/** The example, with a sword that is named as carelessly as real ones, and two compressed models. */
async function dataFiles() {
  const files = exampleFiles();
  const sword = files['models/sword.gltf']!.toString()
    .replace('"sword.bin"', JSON.stringify('..\\Models\\sword.bin'))
    .replace('"palette.png"', JSON.stringify(encodeURI('peinture été.png')));
  return {
    ...files,
    'items.json': files['items.json']!.toString().replace('models/sword.gltf', SWORD),
    'world.json': files['world.json']!.toString().replace(
      '"island"',
      `${JSON.stringify(RULES).slice(1, -1)}, "island"`,
    ),
    [SWORD.normalize('NFD')]: `\uFEFF${sword}`,
    [TEXTURE.normalize('NFD')]: files['models/palette.png']!,
    'models/mallet.glb': await compressed('mallet.glb', 'draco'),
    'models/shield.glb': await compressed('shield.glb', 'meshopt'),
  };
}

beforeAll(async () => {
  const files = await dataFiles();
  [server, browser] = await Promise.all([startServer({ args: ['--dev'], files }), openBrowser()]);
  ({ page, errors } = await openPage(browser));
  page.on(
    'request',
    (request) => request.url().startsWith('http') && requested.push(decodeURIComponent(request.url())),
  );
  const released = new Promise<void>((resolve) => (releaseFox = resolve));
  await page.route('**/fox.glb', (route) => released.then(() => route.continue()));
  await page.goto(server.url);
  await page.getByText('Fox', { exact: true }).click();
  await createHero(page, 'Vix');
  ownId = await page.evaluate(() => window.tidewake!.connection.hero.id);
  other = await joinAs('Tod');
  ticker = setInterval(() => other.update(), 30);
});

afterAll(async () => {
  clearInterval(ticker);
  await browser.close();
  await server.stop();
});

function joinAs(name: string) {
  return connect({ url: server.url, name, key: name.repeat(8), body: { ...DEFAULT_BODY, base: 'fox' } });
}

/** How high a bone of a hero's glTF body is above their feet. Undefined while they have no such body. */
function heightOf(heroId: string, bone: string) {
  return page.evaluate(
    ([id, name]) => {
      const hero = window.tidewake!.stage.scene.getObjectByName(id!);
      const node = hero?.getObjectByName('models/fox.glb')?.getObjectByName(name!);
      return node && node.matrixWorld.elements[13] - hero!.matrixWorld.elements[13];
    },
    [heroId, bone],
  );
}

/** The place on its socket and the vertex count of a model that the page's hero wears. */
function worn(file: string) {
  return page.evaluate(
    ([id, name]) => {
      const holder = window.tidewake!.stage.scene.getObjectByName(id!)?.getObjectByName(name!);
      const mesh = holder?.getObjectByProperty('isMesh', true) as Mesh | undefined;
      return (
        mesh && { offset: holder!.position.toArray(), vertices: mesh.geometry.getAttribute('position').count }
      );
    },
    [ownId, file],
  );
}

function equip(itemId: string) {
  return page.evaluate((id) => {
    const { connection } = window.tidewake!;
    return connection.equip(connection.bag.find(({ item }) => item === id)!.uid);
  }, itemId);
}

/** The sword's blade is the one violet thing, and has that colour from its texture alone. */
function countViolet(png: Buffer): number {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at]!, data[at + 1]!, data[at + 2]!];
    if (red > 70 && red > green * 2 && blue > red) count++;
  }
  return count;
}

async function pictureIn(canvas: Locator): Promise<Buffer> {
  const url = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  return Buffer.from(url.split(',')[1]!, 'base64');
}

const violetIn = async (canvas: Locator) => countViolet(await pictureIn(canvas));

/** Of the rows in which something stands on a transparent ground, the share that begin with ink. */
function inkedShare(png: Buffer): number {
  const { data, width, height } = PNG.sync.read(png);
  const edges = Array.from({ length: height }, (_, y) => data.subarray(y * width * 4, (y + 1) * width * 4))
    .map((row) => ({ row, alphaAt: row.findIndex((byte, at) => at % 4 === 3 && byte > 0) }))
    .filter(({ alphaAt }) => alphaAt > 0)
    .map(({ row, alphaAt }) => Math.max(...row.subarray(alphaAt - 3, alphaAt)));
  return edges.filter((brightest) => brightest < 70).length / edges.length;
}

it('plays on while a body downloads, and then shows it', async () => {
  const player = await playerIn(page);
  await player.walkPast('KeyD', 'x', (await player.hero()).x + 0.5);
  expect(await heightOf(ownId, 'head')).toBeUndefined();

  releaseFox();
  for (const id of [ownId, other.hero.id]) await expect.poll(() => heightOf(id, 'head')).toBeGreaterThan(1);
});

it('lets one fox run, attack and fall while the other idles', async () => {
  const often = { interval: 10 };
  // At rest a knee is 0.26 u up, and a hand that holds a weapon about 0.75 u.
  const inCircles = () => ({ x: Math.cos(Date.now() / 200), z: Math.sin(Date.now() / 200) });
  const steering = setInterval(() => other.setIntent({ move: inCircles() }), 30);
  onTestFinished(() => clearInterval(steering));
  await expect.poll(() => heightOf(other.hero.id, 'shinL'), often).toBeGreaterThan(0.33);
  expect(await heightOf(ownId, 'shinL')).toBeLessThan(0.3);

  clearInterval(steering);
  other.setIntent({ move: { x: 0, z: 0 }, attack: true });
  await expect.poll(() => heightOf(other.hero.id, 'handR'), often).toBeGreaterThan(1.05);
  expect(await heightOf(ownId, 'handR')).toBeLessThan(0.9);

  await other.command('hurt 1000');
  await expect.poll(() => heightOf(other.hero.id, 'head'), often).toBeLessThan(0.4);
  expect(await heightOf(ownId, 'head')).toBeGreaterThan(1);
  clearInterval(ticker);
  await other.leave();
  await expect.poll(() => heightOf(other.hero.id, 'head')).toBeUndefined();
});

it('shows the textured sword in every camera, on the outlined doll and as an icon', async () => {
  for (const mode of ['chase', 'rigid', 'follow'] as const) {
    await page.evaluate((chosen) => window.tidewake!.camera.choose(chosen), mode);
    await page.waitForFunction((chosen) => window.tidewake!.camera.rig.mode === chosen, mode);
    await expect.poll(async () => countViolet(await page.screenshot())).toBeGreaterThan(8);
  }
  await page.keyboard.press('KeyI');
  await expect.poll(() => violetIn(page.locator('.doll canvas'))).toBeGreaterThan(30);
  await expect
    .poll(async () => inkedShare(await pictureIn(page.locator('.doll canvas'))))
    .toBeGreaterThan(0.8);
  await expect.poll(() => violetIn(page.locator('[data-place=weapon] canvas'))).toBeGreaterThan(200);
  await page.keyboard.press('KeyI');
});

it('shows Draco and meshopt models, and no violet once the sword is put away', async () => {
  await equip('mallet');
  await equip('blue-shield');
  for (const file of ['models/mallet.glb', 'models/shield.glb'])
    await expect.poll(() => worn(file)).toBeDefined();
  await expect.poll(async () => countViolet(await page.screenshot())).toBe(0);
});

it('has fetched each file once, from its own server, and decoders only for models that need them', () => {
  const files = requested.filter((url) => /data\/files|draco|meshopt|parse-model/.test(url));
  expect(files).toEqual([...new Set(files)]);
  expect(requested.filter((url) => !url.startsWith(server.url))).toEqual([]);
  const indexOf = (part: string) => files.findIndex((url) => url.includes(part));
  expect(indexOf('draco_decoder')).toBeGreaterThan(indexOf('mallet.glb'));
  expect(indexOf('meshopt_decoder')).toBeGreaterThan(indexOf('shield.glb'));
  expect(indexOf('robot.glb')).toBe(-1);
});

it('leaks nothing over 200 swaps, or when a hero with a glTF body comes and goes', async () => {
  /** Only the hero is drawn, since each swap costs a frame. */
  const swap = (times: number) =>
    page.evaluate(
      async ([id, count]) => {
        const { connection, stage, camera } = window.tidewake!;
        const hero = stage.scene.getObjectByName(id)!;
        const hidden = stage.scene.children.filter((node) => node.visible && !node.getObjectById(hero.id));
        for (const node of hidden) node.visible = false;
        for (let done = 0; done < count; done++) {
          await connection.equip(connection.bag.find(({ item }) => /sword|mallet/.test(item))!.uid);
          connection.update();
          await new Promise((resolve) => setTimeout(resolve));
          stage.render(camera.rig);
        }
        for (const node of hidden) node.visible = true;
      },
      [ownId, times] as const,
    );
  const held = () =>
    page.evaluate((id) => {
      const { renderer, scene } = window.tidewake!.stage;
      let nodes = 0;
      scene.getObjectByName(id)!.traverse(() => nodes++);
      return { ...renderer.info.memory, programs: renderer.info.programs!.length, nodes };
    }, ownId);

  await swap(2);
  const before = await held();
  await swap(200);
  const guest = await joinAs('Guest');
  await expect.poll(() => heightOf(guest.hero.id, 'head')).toBeGreaterThan(1);
  await guest.leave();
  await expect.poll(held).toEqual(before);
});

it('saves a fit to items.json, and leaves the rest of the file as it was', async () => {
  const path = join(server.dataDir, 'items.json');
  const before = await readFile(path, 'utf8');
  await page.getByRole('button', { name: 'Fit', exact: true }).click();
  await page.getByRole('combobox', { name: 'Item' }).selectOption('mallet');
  await page.getByRole('slider', { name: 'Offset Y' }).fill('0.2');
  await page.getByRole('spinbutton', { name: 'Rotation Y' }).fill('-45');
  await page.keyboard.press('Tab');
  expect((await worn('models/mallet.glb'))?.offset).toEqual([0, 0.2, 0]);

  await page.getByRole('button', { name: 'Save to items.json' }).click();
  await page.getByText('on rightHand: saved').waitFor();
  expect(await readFile(path, 'utf8')).toBe(
    before.replace('"rotation": [0, 90, 0]', '"rotation": [0, -45, 0], "offset": [0, 0.2, 0]'),
  );
  await page.keyboard.press('Escape');
});

it('says why a scale is not taken, and drops each error once it is past', async () => {
  const path = join(server.dataDir, 'items.json');
  const good = await readFile(path, 'utf8');
  await page.getByRole('button', { name: 'Fit', exact: true }).click();
  const scale = page.getByRole('spinbutton', { name: 'Scale' });
  const status = () => page.locator('.fitting .stack > [role="status"]').textContent();
  const enter = (text: string) => scale.fill(text).then(() => scale.press('Tab'));

  await enter('0.5');
  await enter('0');
  await expect.poll(status).toContain('Scale was not changed');
  expect(await scale.inputValue()).toBe('0.5');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(status).toContain(': saved');

  await writeFile(path, `${good},`);
  await expect.poll(status).toContain('syntax error');
  await writeFile(path, good);
  await expect.poll(status).toContain(': saved');
  await page.keyboard.press('Escape');
});

it('reloads a model when its file is saved', async () => {
  const before = (await worn('models/shield.glb'))!.vertices;
  await writeFile(join(server.dataDir, 'models/shield.glb'), exampleFiles()['models/lantern.glb']!);
  await expect.poll(async () => (await worn('models/shield.glb'))?.vertices).toBeLessThan(before);
  expect(errors).toEqual([]);
});

it('reloads a model that was saved while the tab was hidden', async () => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const before = (await worn('models/shield.glb'))!.vertices;
  await setHidden(true);
  const events = await fetch(`${server.url}/dev/events`);
  await writeFile(join(server.dataDir, 'models/shield.glb'), exampleFiles()['models/shield.glb']!);
  for await (const text of events.body!.pipeThrough(new TextDecoderStream())) {
    if (text.includes('"type":"model"')) break;
  }
  await setHidden(false);
  await expect.poll(async () => (await worn('models/shield.glb'))?.vertices).toBeGreaterThan(before);
});

it('plays on when a model cannot be fetched, and says which', async () => {
  await page.route('**/robot.glb', (route) => route.fulfill({ status: 404 }));
  const body = { ...DEFAULT_BODY, base: 'robot' };
  const robot = await connect({ url: server.url, name: 'Bolt', key: 'Bolt'.repeat(8), body });
  await expect.poll(() => errors.join()).toContain('models/robot.glb did not download');
  await page.locator('.name-tag', { hasText: 'Bolt' }).waitFor();
  await equip('amethyst-sword');
  await expect.poll(() => worn(SWORD)).toBeDefined();
  await robot.leave();
});

it('downloads no loader for a game that has no models', async () => {
  await page.close();
  const plain = await startServer();
  try {
    const { page: plainPage } = await openPage(browser);
    const scripts: Promise<string>[] = [];
    plainPage.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await plainPage.goto(plain.url);
    await createHero(plainPage, 'Plain');
    const code = (await Promise.all(scripts)).join();
    expect(code).toContain('WebGLRenderer');
    expect(code).not.toMatch(/GLTFLoader|DRACOLoader/);
  } finally {
    await plain.stop();
  }
});
