import type { CameraRig } from '@tidewake/camera-core';
import { LevelFile } from '@tidewake/tools/internal/levels';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, assert, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import {
  BARE_WORLD,
  joinPage,
  openBrowser,
  startServer,
  type TestPage,
  type TestServer,
} from '../../src/index.ts';
import { SMALL, playerIn, type Player } from '../../src/player.ts';

let server: TestServer;
let browser: Browser;
let tab: TestPage;
let player: Player;

beforeAll(async () => {
  // A wall at z -6. Its low roof keeps the chase boom from rising, so a hero who stands there stays faded.
  const yard = new LevelFile();
  yard.boxes('yard', [
    { foot: [0, -1, 0], size: [200, 1, 200] },
    { foot: [0, 0, -6.5], size: [20, 2, 1] },
    { foot: [0, 1.9, -5.5], size: [20, 0.2, 3] },
  ]);
  yard.marker('start', [0, 0, 0], { type: 'spawn' });
  server = await startServer({
    args: ['--dev'],
    world: { ...BARE_WORLD, maps: { yard: { level: { file: 'yard.glb' } } } },
    files: { 'yard.glb': await yard.toGlb() },
  });
  browser = await openBrowser();
  tab = await joinPage(browser, server.url, 'Ada', SMALL);
  player = await playerIn(tab.page);
});

afterEach(() => assert.deepEqual(tab.errors, []));
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

it('switches mode on the run into a camera that is where it would have been all along', async () => {
  const seen = await player.handle.evaluateHandle(({ camera: { rig }, connection }) => {
    const { island, hero } = connection;
    const twin = new (rig.constructor as typeof CameraRig)({
      config: rig.config,
      viewport: rig.viewport,
      sweep: (from, to, radius) => island.sweep(from, to, radius, connection.waterLevel),
      groundHeight: island.heightAt,
    });
    const frames: { mode: string; same: boolean; lag: number }[] = [];
    const update = rig.update.bind(rig);
    for (const each of [rig, twin]) each.snap(hero);
    rig.update = (subject, elapsedSeconds) => {
      // A frame that took seconds to draw would leave the cameras at rest, with no lag to compare.
      const dtSeconds = Math.min(elapsedSeconds, 0.1);
      update(subject, dtSeconds);
      twin.setWaterLevel(connection.waterLevel);
      twin.update(subject, dtSeconds);
      twin.mode = rig.mode;
      const same = JSON.stringify(rig.view) === JSON.stringify(twin.view);
      frames.push({ mode: rig.mode, same, lag: rig.lag });
    };
    return frames;
  });

  for (const [key, mode] of [
    ['KeyS', 'chase'],
    ['KeyS', 'rigid'],
    ['KeyW', 'follow'],
  ] as const) {
    const from = await player.hero();
    await tab.page.keyboard.down(key);
    // Pressed from inside the page, early in the run, before it can end against something.
    await tab.page.waitForFunction(({ x, z }) => {
      const { position } = window.tidewake!.connection.hero;
      if (Math.hypot(position.x - x, position.z - z) < 0.2) return false;
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code: 'KeyC', key: 'c' }));
      return true;
    }, from);
    await player.nextFrame();
    await tab.page.keyboard.up(key);
    expect(await player.read(({ camera }) => camera.rig.mode)).toBe(mode);
  }
  const frames = await seen.jsonValue();
  expect(frames.filter(({ same }) => !same)).toEqual([]);
  expect(frames.find(({ mode }) => mode === 'chase')?.lag).toBeGreaterThan(0);
});

describe.each(['chase', 'rigid'] as const)('in %s', (mode) => {
  const hero = () =>
    player.read(({ stage, camera: { rig } }) => {
      let drawn = false;
      const crowd = stage.scene.getObjectByName('crowd')!;
      crowd.traverseVisible((object) => void (drawn ||= 'isSkinnedMesh' in object));
      return { drawn, opacity: rig.view.kind === 'perspective' && rig.view.heroOpacity };
    });
  const [GONE, SOLID] = [
    { drawn: false, opacity: 0 },
    { drawn: true, opacity: 1 },
  ];

  beforeEach(async () => {
    await player.handle.evaluate(({ camera }, chosen) => camera.choose(chosen), mode);
    await player.goToMap('yard');
  });
  afterEach(() => player.goToMap('island'));

  it('fades the hero out before the eye touches their head', async () => {
    await expect.poll(hero).toEqual(SOLID);
    // Held 0.6 u from the pivot, the eye is a hand's breadth from the back of the head.
    const release = await player.handle.evaluateHandle(({ connection: { island } }) => {
      const { sweep } = island;
      island.sweep = (from, to) => 0.6 / Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
      return () => void (island.sweep = sweep);
    });
    await expect.poll(hero).toEqual(GONE);
    await release.evaluate((restore) => restore());
    await expect.poll(hero).toEqual(SOLID);
  });

  it('fades the hero out when backed against a wall, and in again on leaving it', async () => {
    await expect.poll(hero).toEqual(SOLID);
    let stop = await player.backToward({ x: 0, z: -100 });
    await player.until(({ connection }) => connection.hero.position.z < -5.5);
    await expect.poll(hero).toEqual(GONE);
    await stop();

    stop = await player.backToward({ x: 0, z: 100 });
    await expect.poll(hero).toEqual(SOLID);
    await stop();
  });
});

it('cuts once, with the hero, for a tide deposit in chase', async () => {
  const seen = await player.handle.evaluateHandle(({ camera, connection, stage }) => {
    const { rig } = camera;
    const frames: { cuts: number; reason?: string; lagAtCut?: number; toHero: number }[] = [];
    let frame: Omit<(typeof frames)[number], 'toHero'> = { cuts: 0 };
    const [snap, render] = [rig.snap.bind(rig), stage.render.bind(stage)];
    camera.choose('chase');
    connection.onSnap(({ reason }) => (frame.reason = reason));
    rig.snap = (subject) => {
      snap(subject);
      Object.assign(frame, { cuts: frame.cuts + 1, lagAtCut: rig.lag });
    };
    stage.render = (shown) => {
      const { x, z } = connection.hero.position;
      const toHero =
        shown.view.kind === 'perspective' ? Math.hypot(shown.view.eye.x - x, shown.view.eye.z - z) : NaN;
      frames.push({ ...frame, toHero });
      frame = { cuts: 0 };
      render(shown);
    };
    return frames;
  });

  await player.backToward({ x: 0, z: 200 });
  await player.read(({ connection }) => connection.command('tide high'));
  await tab.page.waitForFunction((frames) => frames.some(({ reason }) => reason), seen, { timeout: 120_000 });
  await player.nextFrame();

  const frames = await seen.jsonValue();
  const cuts = frames.filter((frame) => frame.cuts > 0);
  expect(cuts).toMatchObject([{ cuts: 1, reason: 'TideDeposit', lagAtCut: 0 }]);
  // The boom, and the 1.23 u by which a run is trailed.
  expect(Math.max(...frames.map(({ toHero }) => toHero))).toBeLessThan(2.61 + 1.3);
});
