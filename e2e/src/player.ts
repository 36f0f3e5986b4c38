import type { EngineGame } from '@tidewake/client-core/internal';
import type { Vec2, Vec3 } from '@tidewake/schema';
import type { Page } from 'playwright-core';

/** Looks into, and steers, the game in a page whose server runs with `--dev`. Functions given to it run in the page. */
export async function playerIn(page: Page) {
  const handle = await page.waitForFunction(() => window.tidewake!);

  function read<Result>(look: (game: EngineGame) => Result | Promise<Result>): Promise<Result> {
    return handle.evaluate(look);
  }

  return {
    handle,
    read,
    until: async (holds: (game: EngineGame) => boolean) => void (await page.waitForFunction(holds, handle)),
    hero: () =>
      read(({ connection: { hero } }) => ({
        ...hero.position,
        yaw: hero.yaw,
        aim: hero.aim,
        swings: hero.swings,
        speed: Math.hypot(hero.velocity.x, hero.velocity.z),
      })),
    /** Resolves once a whole frame has run from start to end. */
    nextFrame: () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    async goToMap(id: string) {
      await handle.evaluate(({ connection }, to) => connection.command(`map ${to}`), id);
      await page.waitForFunction((to) => window.tidewake!.connection.mapId === to, id);
    },
    /** Holds a key until the hero is past a place on an axis. The page itself lets go, so a slow test cannot overshoot. */
    walkPast: (code: string, axis: keyof Vec3, place: number) =>
      handle.evaluate(
        async ({ connection }, walk) => {
          const side = () => Math.sign(connection.hero.position[walk.axis] - walk.place);
          const start = side();
          dispatchEvent(new KeyboardEvent('keydown', { code: walk.code }));
          while (side() === start) await new Promise(requestAnimationFrame);
          dispatchEvent(new KeyboardEvent('keyup', { code: walk.code }));
        },
        { code, axis, place },
      ),
    /** Takes the controls, and walks the hero backward toward a point, until a snap or a call of the function it gives. */
    async backToward(goal: Vec2) {
      const restore = await handle.evaluateHandle(({ controls, connection }, { x, z }) => {
        const { update } = controls;
        controls.update = () => {
          const { position } = connection.hero;
          const move = { x: x - position.x, z: z - position.z };
          connection.setIntent({ move, aim: { x: -move.x, z: -move.z } });
        };
        const stopWatching = connection.onSnap(({ heroId }) => heroId === connection.hero.id && stop());
        function stop(): void {
          controls.update = update;
          stopWatching();
        }
        return stop;
      }, goal);
      return () => restore.evaluate((giveBack) => giveBack());
    },
  };
}

export type Player = Awaited<ReturnType<typeof playerIn>>;

/** As few pixels as the HUD fits in, since the CPU draws every one. */
export const SMALL = { viewport: { width: 480, height: 320 } };

/** Takes the game's WebGL context away, as a phone does from a tab in the background, and waits for a frame with it back. */
export function loseAndRestoreContext(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const { renderer } = window.tidewake!.stage;
    const next = (event: string) =>
      new Promise((resolve) => renderer.domElement.addEventListener(event, resolve));
    renderer.forceContextLoss();
    await next('webglcontextlost');
    await new Promise(requestAnimationFrame);
    renderer.forceContextRestore();
    await next('webglcontextrestored');
    await new Promise(requestAnimationFrame);
  });
}
