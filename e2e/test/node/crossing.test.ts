import type { Connection } from '@tidewake/netcode';
import { createRandom } from '@tidewake/sim';
import { TWO_MAPS, twoMapFiles } from '@tidewake/tools/internal/levels';
import { visit, walkTo } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { sleep, startServer, until } from '../../src/index.ts';
import { belongings } from '../../src/belongings.ts';

const doorX = ({ mapId }: Connection) => (mapId === 'island' ? -6 : 0);

it('has one hero with all their things, at one end or the other, after kill -9 at random moments of a crossing', async () => {
  const server = await startServer({ args: ['--dev'], world: TWO_MAPS, files: await twoMapFiles() });
  onTestFinished(async () => void (await server.stop()));
  const hero = await visit(server.url);
  const random = createRandom(5);

  for (let round = 0; round < 4; round++) {
    await hero.command('give cutlass');
    const things = belongings(hero);
    await walkTo(hero, [doorX(hero) + 2, 0]);
    hero.setIntent({ move: { x: -1, z: 0 } });
    // In every other round, the place beyond the door has been saved.
    await sleep(random() * 500 + (round % 2) * 3300);
    await server.kill();
    hero.setIntent({ move: { x: 0, z: 0 } });
    await until(() => hero.status !== 'online');
    await server.restart();
    await until(() => hero.status === 'online' && hero.island.index === hero.own.motion.map);
    await sleep(200);

    expect([hero.roster.size, belongings(hero), hero.hero.life]).toEqual([1, things, 'alive']);
    expect(hero.own.motion.y).toBe(hero.island.home.y);
  }
});
