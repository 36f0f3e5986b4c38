import { Refusal, defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { boxFaces, trianglesOf, wound, type Block } from '@tidewake/sim';
import { displace, launchGame, serverSide, visit } from '@tidewake/tools/testing';
import { beforeEach, expect, it } from 'vitest';
import useServer from '../server.ts';
import { use, useRequest } from '../shared.ts';

const FLOOR = 30;
const BLOCKS: Block[] = [
  { foot: [0, -1, 0], size: [40, 1, 40] },
  // A thin wall, a chest, and an upper floor.
  { foot: [5.1, 0, 0], size: [0.2, 3, 6] },
  { foot: [-5, 0, 0], size: [1, 0.8, 1] },
  { foot: [0, 2.3, 10], size: [4, 0.2, 4] },
];
const THINGS = [
  { id: 'open', x: 0, y: FLOOR, z: 0 },
  { id: 'on the wall', x: 5, y: FLOOR + 1.2, z: 0 },
  { id: 'in its mesh', x: -5, y: FLOOR + 0.4, z: 0 },
  { id: 'below', x: 0, y: FLOOR + 1.2, z: 10 },
  { id: 'above', x: 0, y: FLOOR + 2.5, z: 10 },
  { id: 'trapped', name: 'trap', x: 0, y: FLOOR, z: 0 },
  { id: 'locked', name: 'safe', x: 0, y: FLOOR, z: 0 },
];

const used: string[] = [];
beforeEach(() => void (used.length = 0));

const things = defineFeature({ name: 'things', requires: [use] });
const thingsServer = defineServer(things, {
  map: {
    furnish: (map) => void map.addSolid(trianglesOf(BLOCKS.flatMap(boxFaces)), { x: 0, y: FLOOR, z: 0 }),
  },
  setup(realm, context) {
    const { add, addLock } = context.use(useServer);
    add('thing', { things: () => THINGS, run: (_player, { id }) => used.push(id) });
    addLock(async ({ vitals }, { name }) => {
      if (name === 'trap') wound(vitals, 1000, realm.world.vitals);
      if (name === 'safe') throw new Refusal('It is locked.');
    });
  },
});
const { url } = await launchGame({ features: [things], parts: [thingsServer] });

it('is for a hero who is beside the thing, on its floor and on its side of a wall', async () => {
  const hero = await visit(url);
  const tries = [
    ['open', 1.5, 0, 0, true],
    ['open', 3, 0, 0, false],
    ['on the wall', 4, 0, 0, true],
    ['on the wall', 5.6, 0, 0, false],
    ['in its mesh', -3.8, 0, 0, true],
    ['below', 1, 0, 10, true],
    ['below', 1, 2.5, 10, false],
    ['above', 1, 0, 10, false],
    ['nothing', 0, 0, 0, false],
  ] as const;
  for (const [id, x, y, z, works] of tries) {
    displace(hero, { x, y: FLOOR + y, z });
    const answer = await hero
      .request(useRequest, { kind: 'thing', id })
      .catch((error: Error) => error.message);
    expect(answer, `${id}, from ${x}, ${y}`).toBe(works ? undefined : 'That is out of reach.');
  }
  expect(used).toEqual(['open', 'on the wall', 'in its mesh', 'below']);
});

it('is refused by a lock, and to a hero who is down', async () => {
  const hero = await visit(url);
  displace(hero, { x: 1, y: FLOOR, z: 0 });
  await expect(hero.request(useRequest, { kind: 'thing', id: 'locked' })).rejects.toThrow('It is locked.');
  const { realm, player } = serverSide(hero);
  wound(player.vitals, 1000, realm.world.vitals);
  await expect(hero.request(useRequest, { kind: 'thing', id: 'open' })).rejects.toThrow('while you are down');
  expect(used).toEqual([]);
});

it('is refused to a hero who falls while a lock is being asked', async () => {
  const hero = await visit(url);
  displace(hero, { x: 1, y: FLOOR, z: 0 });
  await expect(hero.request(useRequest, { kind: 'thing', id: 'trapped' })).rejects.toThrow(
    'while you are down',
  );
  expect(used).toEqual([]);
});
