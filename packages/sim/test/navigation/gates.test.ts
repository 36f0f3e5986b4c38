import { expect, it } from 'vitest';
import { bindMap, createRandom, groundDistance } from '../../src/index.ts';
import { bakeInputsOf } from '../../src/navigation/bake.ts';
import { navigationOf, walkOnFloor } from '../../src/navigation/index.ts';
import { canWalk } from '../../src/navigation/walking.ts';
import { box } from '../collision/levels.ts';
import { moverOf, sceneOf } from '../movers/scenes.ts';

const at = (x, y, z) => ({ x, y, z });
const [WEST, EAST] = [at(-4, 0, 0), at(4, 0, 0)];
const YARD = box([0, -1, 0], [12, 1, 12]);
/** Across the yard at x 0, with doorways 2 u wide at z 0 and z 4. */
const WALL = [
  box([0, 0, -3.5], [0.3, 3, 5]),
  box([0, 0, 2], [0.3, 3, 2]),
  box([0, 0, 5.5], [0.3, 3, 1]),
].flat();
const portcullis = (name, z, thick = 0.02) =>
  moverOf(box([0, 0, 0], [thick, 3, 2]), 1, (time) => ({ at: [0, 3 * time, z] }), { switch: name });

/** A room of a scene's map. `played` has the share of its way that each switch's movers have gone. */
function roomOf(scene, played = {}) {
  const switches = {
    isOn: (name) => played[name] > 0,
    progress: (name, ticks) => ticks * (played[name] ?? 0),
  };
  return { ...scene, switches, island: bindMap(scene.island, { tick: 0, switches }) };
}

/** The length of the path, once it has been walked. Infinity if it does not arrive. */
function wayIn(room, from = WEST, to = EAST) {
  const { corners, arrives } = navigationOf(room).findPath(from, to)!;
  const legs = corners.slice(1).map((corner, index) => [corners[index], corner]);
  expect(legs.filter(([a, b]) => !canWalk(a, b, room))).toEqual([]);
  return arrives ? legs.reduce((sum, [a, b]) => sum + groundDistance(a, b), 0) : Infinity;
}

const GATES = sceneOf([...YARD, ...WALL], [portcullis('near', 0), portcullis('far', 4, 1.5)]);

it('goes through an open gate, round a shut one, and up to the last, in each room by its own switches', () => {
  const [near, far, none] = [{ near: 1 }, { far: 1 }, {}].map((played) => roomOf(GATES, played));
  expect(wayIn(near)).toBeCloseTo(8, 1);
  expect(wayIn(far)).toBeGreaterThan(10);
  expect(wayIn(far)).toBeLessThan(13);
  expect(wayIn(none)).toBe(Infinity);
  expect(navigationOf(none).findPath(WEST, EAST).corners.at(-1).x).toBeCloseTo(-0.5, 0);
});

it('counts a gate as shut until it is fully open, and leaves the floor beside it alone meanwhile', () => {
  const played = { near: 0.9 };
  const room = roomOf(GATES, played);
  const navigation = navigationOf(room);
  expect(wayIn(room)).toBe(Infinity);
  expect(wayIn(room, at(-0.7, 0, -3), at(-0.7, 0, 2))).toBeLessThan(5.5);
  played.near = 1;
  expect(navigation.findPath(WEST, EAST).arrives).toBe(true);
});

it('takes every gate as open on the still map', () => {
  const navigation = navigationOf({ ...GATES, island: GATES.island.still });
  expect(navigation.regionAt(WEST)).toBe(navigation.regionAt(EAST));
});

it('stops feet at a shut gate, and not at an open one', () => {
  const ends = [{}, { near: 1 }].map((played) => {
    const feet = { ...WEST };
    walkOnFloor(feet, 8, 0, roomOf(GATES, played));
    return feet.x;
  });
  expect(ends).toEqual([expect.closeTo(-0.01 - GATES.world.movement.radius, 1), expect.closeTo(4)]);
});

it('crosses a sloping drawbridge only while it is down, and a gate on it only while that is open too', () => {
  const banks = [...box([-5, -1, 0], [4, 1, 12]), ...box([5, -1, 0], [4, 2, 12])];
  const down = Math.atan(1 / 6);
  const raise = (time) => ({ at: [-3, 0, 0], turn: [0, 0, down + (1 - time) * 1.3] });
  const bridge = moverOf(box([3.04, -0.2, 0], [6.08, 0.2, 2]), 1, raise, { switch: 'bridge' });
  const lower = (time) => ({ at: [3, -2 * time, 0] });
  const gate = moverOf(box([0, 0, 0], [0.1, 3, 4]), 2, lower, { switch: 'gate', parent: 0 });
  const scene = sceneOf(banks, [bridge, gate]);
  const ways = [{ gate: 1 }, { gate: 1, bridge: 0.95 }, { bridge: 1 }, { gate: 1, bridge: 1 }].map((played) =>
    wayIn(roomOf(scene, played), WEST, at(4, 1, 0)),
  );
  expect(ways).toEqual([Infinity, Infinity, Infinity, expect.closeTo(8, 0)]);
});

it('finds a way just when a door at any angle is open', () => {
  const random = createRandom(24);
  for (let count = 0; count < 3; count++) {
    const [yaw, x] = [random() - 0.5, random()];
    const swing = (time) => ({ at: [x, 0, -1], turn: [0, yaw + (1.57 - yaw) * time, 0] });
    const door = moverOf(box([0, 0, 1.2], [0.05, 3, 2.4]), 1, swing, { switch: 'door' });
    const scene = sceneOf([...box([0, -1, 0], [10, 1, 1.6]), ...box([5, -1, 5], [1, 1, 1])], [door]);
    expect([0, 1].map((share) => wayIn(roomOf(scene, { door: share })) < 9)).toEqual([false, true]);
  }
});

it('goes round a turning pillar, and straight across the way of a sliding block', () => {
  const pillar = moverOf(box([0, 0, 0], [3, 3, 3]), 4, (time) => ({ turn: [0, (time * Math.PI) / 2, 0] }));
  const block = moverOf(box([0, 0, 0], [1, 3, 1]), 4, (time) => ({ at: [0, 0, time] }));
  expect(wayIn(roomOf(sceneOf(YARD, [pillar])))).toBeGreaterThan(8.7);
  expect(wayIn(roomOf(sceneOf(YARD, [block])))).toBeCloseTo(8, 1);
});

it('keeps a stored mesh from a map whose gate has moved or has another switch', () => {
  const inputs = [[], [portcullis('a', 0)], [portcullis('a', 4)], [portcullis('b', 0)]].map((movers) =>
    bakeInputsOf(sceneOf(YARD, movers)).floors.join(),
  );
  expect(new Set(inputs).size).toBe(4);
});
