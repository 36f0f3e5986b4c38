import { joinPage, openBrowser, playerIn, startServer, until } from '@tidewake/e2e';
import type { Vec2 } from '@tidewake/schema';
import { readPose } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import type { Pickup } from '../../../salvage/shared.ts';

const HOME = { x: 0, z: 16 };
/** Nothing nearer is gathered, so that no path from one find to the next leads through camp and banks it. */
const FLATS_FROM_Z = 36;
const SHARE = 4;
const GOAL = 2 * SHARE * 5;

// A camp by the beach, nothing to walk round, and a long reach, for a test that steers a few times a second.
// Wherever the salvage falls and however slow the tabs are, the sea takes nobody and the crab stays to lose.
const server = await startServer({
  world: {
    island: { home: HOME, scenery: false },
    tide: { lowSeconds: 900, sweepAfterSeconds: 900 },
    crabs: { perTide: 0, pinchDamage: 0, knockback: 0, burrowDepth: 100 },
    salvage: {
      piecesPerTide: 160,
      pickUpRadius: 3,
      strayFrac: 1,
      gearPerTide: 0,
      worth: { timber: 1, pearl: 1, cask: 1, chest: 1 },
    },
    beacon: { goal: GOAL },
  },
  args: ['--dev'],
});
const browser = await openBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

async function joinAs(name: string) {
  const { page, errors } = await joinPage(browser, server.url, name, {
    viewport: { width: 480, height: 400 },
  });
  const player = await playerIn(page);
  const carried = async () => Number(/(\d+) carried/.exec(await salvageText(page))?.[1]);

  /** Holds the keys that lead to wherever `goal` says, until it says nowhere. */
  async function walk(goal: (from: Vec2) => Promise<Vec2 | undefined>): Promise<void> {
    await until(
      async () => {
        const from = await player.hero();
        const to = await goal(from);
        const [dx, dz] = to ? [to.x - from.x, to.z - from.z] : [0, 0];
        const keys = { KeyA: dx < -1.5, KeyD: dx > 1.5, KeyW: dz < -1.5, KeyS: dz > 1.5 };
        await Promise.all(
          Object.entries(keys).map(([key, held]) => page.keyboard[held ? 'down' : 'up'](key)),
        );
        return !to;
      },
      { timeoutMs: 150_000 },
    );
  }

  async function nearestPickup(from: Vec2): Promise<Vec2> {
    const packed = await player.read(({ connection }) =>
      Array.from(
        (Reflect.get(connection.state, 'salvage') as { pickups: Map<string, Pickup> }).pickups.values(),
        ({ cell, spot, lift }) => ({ cell, spot, lift }),
      ),
    );
    const spots = packed
      .map((pose) => readPose(pose, { x: 0, z: 0, yaw: 0, lift: 0 }))
      .filter(({ z }) => z > FLATS_FROM_Z);
    return spots.toSorted((a, b) => groundDistance(from, a) - groundDistance(from, b))[0] ?? { x: 0, z: 50 };
  }

  return {
    page,
    errors,
    player,
    carried,
    walk,
    gather: () => walk(async (from) => ((await carried()) < SHARE ? nearestPickup(from) : undefined)),
    bank: () => walk(async () => ((await carried()) > 0 ? HOME : undefined)),
  };
}

const salvageText = (page: Page) => page.getByRole('group', { name: 'Salvage' }).innerText();

it('takes two players from joining to the first stage of the beacon', { timeout: 400_000 }, async () => {
  const pair = [await joinAs('Ada'), await joinAs('Bo')] as const;
  const [ada, bo] = pair;
  const towerTriangles = () =>
    ada.player.read(({ stage }) => {
      let corners = 0;
      stage.scene.getObjectByName('beacon')!.traverseVisible((part) => {
        if ('geometry' in part)
          corners += (part as import('three').Mesh).geometry.getAttribute('position').count;
      });
      return corners / 3;
    });
  // In a window this small, hints wait for the list of keys, which stays until the hero has moved.
  await ada.walk(async ({ z }) => (z > HOME.z - 2 ? { x: HOME.x, z: HOME.z - 5 } : undefined));
  await ada.page.getByText('Follow the gold arrow').waitFor();
  const foundations = await until(towerTriangles);

  await Promise.all([ada.gather(), bo.gather()]);
  // Bo goes home before the fight, or the crab might go for Bo, or Bo get its pearl.
  await bo.bank();
  await ada.page.getByText('Carry your salvage to camp').waitFor();

  await ada.page.mouse.move(240, 300);
  await ada.player.until(({ connection }) => connection.hero.aim.z > 0.9);
  await ada.page.keyboard.press('Enter');
  await ada.page.getByRole('textbox', { name: 'Say something' }).fill('/summon crab');
  await ada.page.keyboard.press('Enter');
  await ada.page.getByText('A crab!').waitFor();
  const beforeFight = await ada.carried();
  await ada.page.mouse.down();
  await expect.poll(ada.carried, { message: 'the pearl of a dead crab' }).toBe(beforeFight + 1);
  await ada.page.mouse.up();

  await ada.bank();
  const banked = await Promise.all(
    pair.map(async ({ page }) => Number(/(\d+) banked/.exec(await salvageText(page))?.[1])),
  );
  expect(Math.min(...banked)).toBeGreaterThanOrEqual(SHARE);
  for (const { page, errors } of pair) {
    const meter = page.getByRole('meter', { name: 'Beacon' });
    await expect.poll(() => meter.getAttribute('aria-valuenow')).toBe(`${banked[0]! + banked[1]!}`);
    expect(errors).toEqual([]);
  }
  await expect.poll(towerTriangles).toBeGreaterThan(foundations);
});
