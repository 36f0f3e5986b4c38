import { failWrites } from '@tidewake/tools/internal/testing';
import { launchGame, serverSide, until, visit } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { food } from '../shared.ts';
import { apples, eat, itemsWithApples } from './apples.ts';

const server = await launchGame({ features: [food], files: itemsWithApples(), args: ['--log-level=silent'] });

async function hungry(damage: number) {
  const player = await visit(server.url);
  await player.command('give apple 5');
  if (damage > 0) await player.command(`hurt ${damage}`);
  return player;
}

const vitalsOf = (player) => serverSide(player).player.vitals;

it('takes one from the stack, and heals', async () => {
  const player = await hungry(50);
  await eat(player);
  expect(player.bag).toEqual([{ uid: expect.any(String), item: 'apple', count: 4 }]);
  expect(vitalsOf(player).health).toBe(80);
});

it.each([
  [0, 'already at full health'],
  [100, 'while you are down'],
])('wastes none after %d damage', async (damage, refusal) => {
  const player = await hungry(damage);
  await expect(eat(player)).rejects.toThrow(refusal);
  expect(apples(player)).toBe(5);
});

it('eats only what is needed in a burst of presses', async () => {
  const player = await hungry(50);
  await Promise.allSettled(Array.from({ length: 5 }, () => eat(player)));
  expect([apples(player), vitalsOf(player).health]).toEqual([3, 100]);
});

it('refuses what is not food', async () => {
  const player = await hungry(50);
  await player.command('give ball');
  await expect(eat(player, 'ball')).rejects.toThrow('cannot eat that');
});

it('neither takes nor heals if the write fails', async () => {
  const player = await hungry(50);
  const mend = await failWrites(server.database, 'insert on items');
  await expect(eat(player)).rejects.toThrow('could not save');
  await mend();
  expect([apples(player), vitalsOf(player).health, player.stored(food).eaten]).toEqual([5, 50, 0]);
});

it('gives a hero who fell as they ate the health once they are up', async () => {
  const player = await hungry(100);
  await serverSide(player).player.update(food, () => ({ eaten: 30 }));
  Object.assign(vitalsOf(player), { life: 'alive', health: 50 });
  await until(() => vitalsOf(player).health > 50);
  expect(vitalsOf(player).health).toBe(80);
});
