import { Watcher } from '@tidewake/tools/internal/testing';
import { displace, launchGame, serverSide, uidOf, until, waitTicks } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { combat } from '../../../game/features/combat/shared.ts';

const server = await launchGame({ projectData: true });

it("the demo's heroes cannot hurt each other, with a swing or a shot", async () => {
  const watchers = await Promise.all([Watcher.join(server.url), Watcher.join(server.url)]);
  onTestFinished(async () => void (await Promise.all(watchers.map((watcher) => watcher.leave()))));
  const [attacker, target] = watchers.map(({ connection }) => connection);
  const { motion } = serverSide(attacker!).player;
  const { vitals } = serverSide(target!).player;
  const attack = combat.motionOf(motion);
  displace(target!, { x: motion.x + 1, z: motion.z });
  await waitTicks(attacker!, 10);

  attacker!.setIntent({ aim: { x: 1, z: 0 }, attack: true });
  await until(() => attack.strikes > 0);
  await attacker!.command('give bow');
  await attacker!.equip(uidOf(attacker!, 'bow'));
  const { strikes } = attack;
  await until(() => attack.strikes > strikes);
  await waitTicks(attacker!, 5);
  expect([vitals.health, vitals.safeSteps]).toEqual([100, 0]);
});
