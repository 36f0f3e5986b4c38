import { NO_MOVER } from '@tidewake/schema';
import { moveToMap, sendToRoom } from '@tidewake/server-core';
import { expect, it } from 'vitest';
import { LevelFile } from '../src/levels/index.ts';
import { displace, launchGame, serverSide, until, visit } from '../src/testing/index.ts';

const level = new LevelFile();
level.boxes('floor', [{ foot: [0, -1, 0], size: [10, 1, 10] }]);
level.animate(level.boxes('Lift', [{ foot: [0, -1, 0], size: [3, 1, 3] }]), {
  at: { 0: [9, 0, 0], 2: [9, 0.2, 0], 4: [9, 0, 0] },
});
const map = { level: { file: 'level.glb' }, markers: [{ type: 'spawn', at: [1, 0, 2] }] };

const { url } = await launchGame({
  features: [],
  world: { island: map, maps: { copy: map }, rooms: { raid: { maps: ['copy'] } } },
  files: { 'level.glb': await level.toGlb() },
});

it('sets a rider down at the spawn, though the next map has a mover of the same name', async () => {
  const hero = await visit(url);
  const { realm, player } = serverSide(hero);
  displace(hero, { x: 9, y: 0.5, z: 0 });
  await until(() => player.motion.mover !== NO_MOVER);
  await sendToRoom(realm, [player], { kind: 'raid' });
  await until(() => hero.mapId === 'copy');
  expect(serverSide(hero).player.motion).toMatchObject({ x: 1, z: 2, mover: NO_MOVER });
});

it('brings a hero who set off over a void back to a floor when their room closes', async () => {
  const hero = await visit(url);
  const { realm, player } = serverSide(hero);
  displace(hero, { x: -12, y: 500, z: 0 });
  moveToMap(realm, player, 'copy');
  await until(() => hero.mapId === 'copy');
  serverSide(hero).realm.room.close();
  await until(() => hero.mapId === 'island');
  const { motion, vitals } = serverSide(hero).player;
  expect([vitals.life, motion.y, motion.snaps]).toEqual(['alive', 0, 0]);
});
