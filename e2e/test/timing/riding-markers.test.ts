import { moversLevel } from '@tidewake/tools/internal/levels';
import { launchGame } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { levers, leversOn } from '../../../game/features/levers/shared.ts';
import { pads } from '../../../game/features/pads/shared.ts';
import { plates } from '../../../game/features/plates/shared.ts';
import { useRequest } from '../../../game/features/use/shared.ts';
import { sleep, until } from '../../src/index.ts';
import { FERRY, LIFT, distance, joinFromAfar, ridersGame } from './riders.ts';

const level = moversLevel();
const lift = level.document
  .getRoot()
  .listNodes()
  .find((node) => node.getName() === 'Lift')!;
lift.addChild(level.marker('Button', [1, 1.2, 0], { type: 'lever', switch: 'gate' }));
lift.addChild(level.marker('Plate', [0, 0.6, 0], { type: 'plate', switch: 'bell' }));
level.marker('Pad', [8.5, 0, 0], { type: 'pad', to: [0, 0, -3], radius: 0.5 });
const game = await ridersGame(level);
const { url } = await launchGame({ ...game, features: [...game.features, levers, plates, pads] });

it("a lift's own lever and plate work at the top, and not from where they were", async () => {
  const [rider, other] = [await joinFromAfar(url), await joinFromAfar(url)];
  const pull = ({ connection }: typeof rider) =>
    connection.request(useRequest, { kind: 'lever', id: leversOn(connection.island)[0].id });
  await Promise.all([rider.putOn(LIFT), other.put(-3.9, 0, -8)]);
  await until(() => rider.player.motion.y > 3);
  await expect(pull(other)).rejects.toThrow('out of reach');
  await pull(rider);
  expect(['gate', 'bell'].map((name) => rider.realm.switches.isWanted(name))).toEqual([true, true]);
});

it('a pad on a ferry throws a hero to its target from mid-river, with no correction', async () => {
  const hero = await joinFromAfar(url);
  await hero.putOn(FERRY, -0.5);
  await until(() => hero.player.motion.x > 10);
  await hero.run({ x: 1, z: 0 }, 250);
  await sleep(2000);
  expect(distance(hero.player.motion, { x: 0, y: 0, z: -3 })).toBeLessThan(0.01);
  expect(hero.connection.correctedUnits).toBe(0);
});
