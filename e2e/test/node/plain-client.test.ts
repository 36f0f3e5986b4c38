import { connect } from '@tidewake/netcode';
import { launchGame, until, visit } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { creatures } from '../../../game/features/creatures/shared.ts';
import { CALM_WORLD } from '../../src/index.ts';

const { url } = await launchGame({ world: CALM_WORLD });

it('lets a script that brings no features move, dress, fight and be snapped in the demo', async () => {
  const connection = await connect({ url, name: 'Al', key: 'sixteen-or-more-characters' });
  const frames = setInterval(() => connection.update(), 16);
  onTestFinished(() => (clearInterval(frames), connection.leave()));
  const reasons: string[] = [];
  connection.onSnap(({ reason }) => reasons.push(reason));
  const friend = await visit(url);

  const { z } = connection.hero.position;
  connection.setIntent({ move: { x: 0, z: 1 } });
  await until(() => connection.hero.position.z > z + 2);
  connection.setIntent({ move: { x: 0, z: 0 } });
  expect(connection.correctedUnits).toBe(0);

  await connection.unequip('shirt');
  await until(() => !friend.heroes.get(connection.hero.id)?.worn.shirt);

  const seen = connection.track((state) => creatures.stateOf(state).live);
  await connection.command('summon crab');
  await until(() => seen.size === 1);
  connection.setIntent({ attack: true });
  await until(() => seen.size === 0);

  await connection.command('hurt 1000');
  await until(() => reasons.length > 0);
  expect(reasons).toEqual(['DeathRespawn']);
});
