import {
  boxFaces,
  trianglesOf,
  createRandom,
  floorUnder,
  groundDistance,
  HeightGrid,
  stepsIn,
} from '@tidewake/sim';
import { createMap, MapBuilder } from '@tidewake/sim/internal';
import { worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { swingTouches } from '../../combat/shared/arc.ts';
import { Crowd } from '../server/crowd.ts';
import { createMind, hurt, isStruck, lookForPrey } from '../server/mind.ts';
import { stepCreature } from '../server/step-creature.ts';
import { creatureRules, creatures } from '../shared.ts';

const world = worldWith([creatures], { island: { level: { file: 'level.glb' }, home: { x: -14, z: -14 } } });
const box = (foot, size) => boxFaces({ foot, size });
const FLOOR = box([0, -1, 0], [36, 1, 36]);
const STAIRS = Array.from({ length: 10 }, (_, step) =>
  box([2.2 + 0.4 * step, 0, 0], [0.4, 0.3 * (step + 1), 4]),
).flat();
const BRIDGE = box([10, 2.8, 0], [8, 0.2, 2]);

function levelOf(...parts) {
  const draft = new MapBuilder(world, { meshes: new Map([['level.glb', trianglesOf(parts.flat())]]) });
  return { world, island: createMap(draft.bake(), world), waterLevel: -Infinity };
}

const heroAt = (x, y, z) => ({ x, y, z, alive: true });
const creatureAt = (x, z, rules = {}) =>
  createMind({ id: 'rat', rules: creatureRules.parse({ leashRadius: 60, ...rules }) }, { x, y: 0, z }, 0);

/** Steps until a blow lands on the hero, or the time is up. */
function hunt(creature, hero, around, seconds = 20) {
  const path = [];
  for (let step = 0; step < stepsIn(seconds); step++) {
    const outcome = stepCreature(creature, [creature], around);
    path.push({ x: creature.x, y: creature.y, z: creature.z });
    if (outcome === 'attack' && isStruck(creature, hero, around)) return { struck: true, path };
  }
  return { struck: false, path };
}

it('goes round a wall, up stairs and over a bridge to a hero who hurt it', () => {
  const around = levelOf(FLOOR, box([-3, 0, 0], [0.2, 3, 8]), STAIRS, BRIDGE);
  const [creature, hero] = [creatureAt(-8, 0), heroAt(13, 3, 0)];
  hurt(creature, hero, 1);
  expect(hunt(creature, hero, around).struck).toBe(true);
  expect(creature.y).toBeCloseTo(3, 1);
});

it.each([
  ['on a ledge', box([8, 0, 0], [3, 2.5, 3]), 2.5],
  ['on a roof over its head', box([8, 2.3, 0], [6, 0.2, 6]), 2.5],
])('gives up on a hero %s, and goes home', (_where, solid, y) => {
  const [creature, hero] = [creatureAt(-4, 0), heroAt(8, y, 0)];
  hurt(creature, hero, 1);
  expect(hunt(creature, hero, levelOf(FLOOR, solid)).struck).toBe(false);
  expect(creature.prey).toBeUndefined();
  expect(groundDistance(creature, { x: -4, z: 0 })).toBeLessThan(0.6);
});

it.each([
  ['with nothing between', [], true],
  ['through a thin wall', box([0, 0, 0], [0.05, 3, 36]), false],
])('noticing, striking and being struck %s', (_how, wall, expected) => {
  const around = levelOf(FLOOR, wall);
  const [creature, hero] = [creatureAt(-0.5, 0), heroAt(0.5, 0, 0)];
  lookForPrey(creature, [hero], around.island);
  expect([
    creature.prey === hero,
    isStruck(creature, hero, around),
    swingTouches(around.island, { reach: 1.6, degrees: 100 }, hero, Math.PI, creature, 0.45),
  ]).toEqual([expected, expected, expected]);
});

it.each([
  ['finds paths', {}],
  ['heads straight', { keepsToTerrain: true }],
])('if it %s, gives up after 2.5 s on a hero who leans on the far side of a thin wall', (_how, behaviour) => {
  const ground = worldWith([creatures], {
    island: { size: 64, seed: 1, level: { file: 'level.glb' }, home: { x: -9, z: 0 } },
  });
  const walls = [-1, 1].flatMap((side) => [
    ...box([1 + side, 0, 0], [0.1, 3, 2]),
    ...box([1, 0, side], [2, 3, 0.1]),
  ]);
  const draft = new MapBuilder(ground, {
    terrain: HeightGrid.from(64, () => 0),
    meshes: new Map([['level.glb', trianglesOf(walls)]]),
  });
  const around = { world: ground, island: createMap(draft.bake(), ground), waterLevel: -Infinity };
  const [creature, hero] = [creatureAt(-1, 0, { knockback: 0 }), heroAt(0.4, 0, 0)];
  Object.assign(creature.kind, behaviour);
  Object.assign(creature, { mode: 'roaming', home: { x: -4, y: 0, z: 0 } });
  hurt(creature, hero, 1);
  hunt(creature, hero, around, 2.4);
  expect(creature.prey).toBe(hero);
  hunt(creature, hero, around, 0.5);
  expect(creature.prey).toBeUndefined();
  hunt(creature, hero, around, 3);
  expect(groundDistance(creature, { x: -4, z: 0 })).toBeLessThan(0.6);
});

it('goes through a door of 0.9 u and up a step of 0.54 u, in a group', () => {
  const walls = [-1, 1].flatMap((side) => box([0, 0, side * 2.45], [1, 3, 4]));
  const around = levelOf(
    box([-5, -1, -5], [20, 1, 20]),
    box([0, 0, -10], [1, 3, 12]),
    box([0, 0, 5], [1, 3, 4]),
    walls,
    box([3.5, 0, 0], [3, 0.54, 8]),
  );
  const [group, hero] = [[0, 1, 2, 3].map((z) => creatureAt(-4, z)), heroAt(4.5, 0.54, 3)];
  for (const creature of group) hurt(creature, hero, 1);
  for (let step = 0; step < stepsIn(10); step++) for (const each of group) stepCreature(each, group, around);
  expect(group.filter(({ x }) => x < 1)).toEqual([]);
  expect(Math.max(...group.map(({ y }) => y))).toBeCloseTo(0.54, 2);
});

it('minds every neighbour in a loose crowd, and only a few in a crush of 3,000', () => {
  const random = createRandom(1);
  const { kind } = creatureAt(0, 0);
  const scatter = (count, width) =>
    Array.from({ length: count }, () =>
      createMind(kind, { x: (random() - 0.5) * width, y: 0, z: (random() - 0.5) * width }, 0),
    );
  const loose = scatter(200, 20);
  const crowd = new Crowd(loose, 7);
  for (const one of loose) {
    const missed = loose.filter(
      (other) => groundDistance(one, other) < 2.4 * 0.45 && !crowd.near(one).includes(other),
    );
    expect(missed).toEqual([]);
  }
  const crush = scatter(3000, 3);
  expect(new Crowd(crush, 7).near(crush[0]).length).toBeLessThanOrEqual(9 * 6);
});

it('spreads out from its group', () => {
  const around = levelOf(FLOOR);
  const group = Array.from({ length: 6 }, () => creatureAt(0, 0));
  const hero = heroAt(10, 0, 0);
  for (const creature of group) hurt(creature, hero, 1);
  for (let step = 0; step < stepsIn(3); step++) for (const each of group) stepCreature(each, group, around);
  const gaps = group.flatMap((one, index) =>
    group.slice(index + 1).map((other) => groundDistance(one, other)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.45);
});

it('backs away from a hero whom it shoots at', () => {
  const [creature, hero] = [creatureAt(0, 0, { attack: { projectile: { range: 15 } } }), heroAt(2, 0, 0)];
  const around = levelOf(FLOOR);
  hurt(creature, hero, 1);
  for (let step = 0; step < stepsIn(10); step++) stepCreature(creature, [creature], around);
  expect(groundDistance(creature, hero)).toBeGreaterThan(5.5);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'on random level %i, keeps to the floor, out of walls, and strikes only whom it can reach',
  (seed) => {
    const random = createRandom(seed);
    const anywhere = () => (random() - 0.5) * 18;
    const walls = Array.from({ length: 8 }, () => ({
      foot: [anywhere(), 0, anywhere()],
      size: random() < 0.5 ? [0.1, 3, 5] : [5, 3, 0.1],
    }));
    const slabs = Array.from({ length: 5 }, () => box([anywhere(), 0, anywhere()], [3, 0.4 * random(), 3]));
    const isCaged = seed % 2 === 0;
    const cage = [-1, 1].flatMap((side) => [
      ...box([15 + 0.6 * side, 0, 15], [0.1, 3, 1.3]),
      ...box([15, 0, 15 + 0.6 * side], [1.3, 3, 0.1]),
    ]);
    const around = levelOf(FLOOR, ...walls.map(boxFaces), ...slabs, isCaged ? cage : []);
    const [creature, hero] = [creatureAt(-15, -15), heroAt(15, 0, 15)];
    hurt(creature, hero, 1);

    const { struck, path } = hunt(creature, hero, around);
    expect(struck).toBe(!isCaged);
    const isInside = ({ x, z }) =>
      walls.some(
        ({ foot, size }) =>
          Math.abs(x - foot[0]) < size[0] / 2 + 0.1 && Math.abs(z - foot[2]) < size[2] / 2 + 0.1,
      );
    expect(path.filter(isInside)).toEqual([]);
    expect(Math.max(...path.map((at) => Math.abs(at.y - floorUnder(around.island, at))))).toBeLessThan(0.45);
  },
);
