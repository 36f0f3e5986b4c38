import { runBot } from '@tidewake/bots';
import { expect, it, onTestFinished } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { startServer } from '../../src/index.ts';

it('dresses sixteen bots in sixteen ways from four starter items, with no dev command', async () => {
  const server = await startServer({ world: CALM_WORLD });
  const bots = await Promise.all(
    Array.from({ length: 16 }, (_, index) => runBot({ url: server.url, index })),
  );
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.leave()));
    await server.stop();
  });
  const outfits = () => new Set(bots.map(({ hero }) => JSON.stringify(hero.worn)));
  await expect.poll(() => outfits().size, { timeout: 20_000 }).toBe(16);
});
