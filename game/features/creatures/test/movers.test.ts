import { bindMap, boxFaces, stepsIn, trianglesOf } from '@tidewake/sim';
import { createMap, MapBuilder, packTriangles } from '@tidewake/sim/internal';
import { worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { createMind, hurt, isStruck, lookForPrey } from '../server/mind.ts';
import { stepCreature } from '../server/step-creature.ts';
import { creatureRules, creatures } from '../shared.ts';

const world = worldWith([creatures], { island: { level: { file: 'level.glb' }, home: { x: -5, z: -5 } } });
const box = (foot, size) => boxFaces({ foot, size });
const FLOOR = box([0, -1, 0], [14, 1, 14]);
/** Across the floor at x 0, with a doorway 2 u wide at z 0. It reaches north to z −7, and south as far as is given. */
const wallTo = (z) => [...box([0, 0, -4], [0.3, 3, 6]), ...box([0, 0, (1 + z) / 2], [0.3, 3, z - 1])];

/** A box that goes through these places, at a second for each leg. */
function moverOf(size, places: number[][], rest = {}) {
  const durationTicks = stepsIn(places.length - 1);
  const poses = Array.from({ length: durationTicks + 1 }, (_, tick) => {
    const seconds = tick / stepsIn(1);
    const [from, to] = [places[Math.floor(seconds)], places[Math.ceil(seconds)]];
    return [...from.map((value, axis) => value + (to[axis] - value) * (seconds % 1)), 0, 0, 0, 1];
  });
  const solids = packTriangles([trianglesOf(box([0, 0, 0], size))]);
  return { name: 'mover', durationTicks, poses: poses.flat(), jumps: [], solids, ...rest };
}

const gateOf = (thick) =>
  moverOf(
    [thick, 3, 2],
    [
      [0, 0, 0],
      [0, 3, 0],
    ],
    { switch: 'gate' },
  );

/** A room with one switch, which begins at rest. */
function roomOf(faces, movers, isOn = false) {
  const baked = new MapBuilder(world, { meshes: new Map([['level.glb', trianglesOf(faces)]]) }).bake();
  const room = { world, waterLevel: -Infinity, tick: 0, isOn, played: isOn ? stepsIn(1) : 0 };
  room.switches = { isOn: () => room.isOn, progress: () => room.played };
  return Object.assign(room, { island: bindMap(createMap({ ...baked, movers }, world), room) });
}

const heroAt = (x, z) => ({ x, y: 0, z, alive: true });

function creatureAt(x, z, prey, behaviour = {}) {
  const kind = { id: 'rat', rules: creatureRules.parse({ leashRadius: 60, knockback: 0 }), ...behaviour };
  const creature = Object.assign(createMind(kind, { x, y: 0, z }, 0), { mode: 'roaming' });
  if (prey) hurt(creature, prey, 1);
  return creature;
}

/** Gives each step's place, and whether a blow landed on the prey in it. */
function play(creature, room, seconds) {
  return Array.from({ length: stepsIn(seconds) }, () => {
    room.tick++;
    room.played = Math.min(stepsIn(1), Math.max(0, room.played + (room.isOn ? 1 : -1)));
    const hasStruck =
      stepCreature(creature, [], room) === 'attack' && isStruck(creature, creature.prey, room);
    return { x: creature.x, y: creature.y, z: creature.z, hasStruck };
  });
}

const strikes = (steps: ReturnType<typeof play>) => steps.some(({ hasStruck }) => hasStruck);

it('waits without a tremor at a shut gate, strikes nobody through it, and comes once it is open', () => {
  const room = roomOf([...FLOOR, ...wallTo(7)], [gateOf(0.1)]);
  const creature = creatureAt(-2, 0, heroAt(0.5, 0));
  const steps = play(creature, room, 1.5);
  expect(strikes(steps)).toBe(false);
  expect(creature.x).toBeCloseTo(-0.5, 0);
  expect(new Set(steps.slice(-20).map(({ x, z }) => [x, z].join())).size).toBe(1);

  room.isOn = true;
  Object.assign(creature.prey, { x: 3 });
  expect(strikes(play(creature, room, 3))).toBe(true);
});

it('sees a hero through an open gate, and not through a shut one', () => {
  const sees = [true, false].map((isOn) => {
    const creature = creatureAt(-2, 0);
    lookForPrey(creature, [heroAt(2, 0)], roomOf([...FLOOR, ...wallTo(7)], [gateOf(0.1)], isOn).island);
    return creature.prey !== undefined;
  });
  expect(sees).toEqual([true, false]);
});

it('turns to another way when a gate starts to shut in its path', () => {
  const room = roomOf([...FLOOR, ...wallTo(4)], [gateOf(0.1)], true);
  const creature = creatureAt(-6, 0, heroAt(4, 0));
  play(creature, room, 0.1);
  room.isOn = false;
  expect(play(creature, room, 0.3).at(-1).z).toBeGreaterThan(0.2);
  const steps = play(creature, room, 6);
  expect([strikes(steps), steps.find(({ x }) => x > 0).z > 4]).toEqual([true, true]);
});

it.each([
  [0.1, -0.1],
  [0.1, 0.1],
  [2, -0.3],
  [2, 0.3],
])(
  'is put on the nearer side of a gate %s u thick that shuts on it at x %s, and is not knocked through',
  (thick, x) => {
    const room = roomOf([...FLOOR, ...wallTo(7)], [gateOf(thick)], true);
    const creature = creatureAt(x, 0);
    room.isOn = false;
    play(creature, room, 1.5);
    creature.shove = { yaw: x < 0 ? 0 : Math.PI, distance: 3 };
    play(creature, room, 3);
    expect(Math.sign(x) * creature.x).toBeGreaterThan(thick / 2 + world.movement.radius - 0.01);
    expect(creature.y).toBe(0);
  },
);

it.each([-0.1, 0.1])('is not carried up by a gate that rises out of the floor under it at x %s', (x) => {
  const gate = moverOf(
    [0.4, 3, 2],
    [
      [0, -3, 0],
      [0, 0, 0],
    ],
    { switch: 'gate' },
  );
  const [room, creature] = [roomOf([...FLOOR, ...wallTo(7)], [gate]), creatureAt(x, 0)];
  room.isOn = true;
  play(creature, room, 1.5);
  expect(Math.sign(x) * creature.x).toBeGreaterThan(0.5);
  expect(creature.y).toBe(0);
});

it('does not hang in the air when a bridge is drawn from under it', () => {
  const bridge = moverOf(
    [4, 0.2, 2],
    [
      [9, -0.2, 0],
      [4, -0.2, 0],
    ],
    { switch: 'bridge' },
  );
  const [room, creature] = [roomOf(FLOOR, [bridge]), creatureAt(10, 0)];
  expect(play(creature, room, 0.5).at(-1).y).toBeCloseTo(0);
  room.isOn = true;
  play(creature, room, 1.3);
  expect([creature.y, creature.mode]).toEqual([room.island.body.bottom, 'leaving']);
});

it.each([
  [
    'a block that would push it over the edge',
    [2, 2, 2],
    [
      [2, 0, 0],
      [9, 0, 0],
      [2, 0, 0],
    ],
  ],
  [
    'a lift that comes up through the floor',
    [3, 0.2, 3],
    [
      [5, -0.2, 0],
      [5, 3, 0],
      [5, -0.2, 0],
    ],
  ],
  [
    'a crusher',
    [3, 2, 3],
    [
      [5, 3, 0],
      [5, 0, 0],
      [5, 3, 0],
    ],
  ],
])('keeps to its floor beside %s, and then still hunts', (_what, size, places) => {
  const [room, creature] = [roomOf(FLOOR, [moverOf(size, places)]), creatureAt(5, 0.2)];
  const steps = play(creature, room, 4);
  expect(steps.some(({ x, z }) => Math.hypot(x - 5, z - 0.2) > 1)).toBe(true);
  hurt(creature, heroAt(-5, 0), 1);
  steps.push(...play(creature, room, 7));
  expect([strikes(steps), steps.filter(({ y }) => Math.abs(y) > 0.01)]).toEqual([true, []]);
});
