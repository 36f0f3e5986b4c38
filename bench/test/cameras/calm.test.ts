import type { Block } from '@tidewake/sim';
import { describe, expect, it } from 'vitest';
import { mapOf } from '../../src/cameras/dungeons.ts';
import { isBehindWall, isInside, rigOn, standingAt } from '../../src/cameras/survey.ts';

const block = (x: number, z: number, sizeX: number, sizeZ: number, y = 0, height = 3): Block => ({
  foot: [x, y, z],
  size: [sizeX, height, sizeZ],
});
const CEILING = block(0, 0, 100, 100, 3, 1);
const CORRIDOR = [block(0, -1.5, 60, 1), block(0, 1.5, 60, 1), CEILING];
const DOORWAY = [block(5, -5.7, 0.4, 10), block(5, 5.7, 0.4, 10), block(5, 0, 0.4, 2, 2.3, 0.7), CEILING];
const CORNER = [block(-1.1, 0, 1, 20), block(0, -1.1, 20, 1), CEILING];
/** Behind a hero who faces -Z. */
const row = (width: number, z: number) =>
  Array.from({ length: 8 }, (_, index) => block(2 + 3 * index, z, width, width));

interface Walk {
  blocks: Block[];
  /** Along +X. */
  speed?: number;
  z?: number;
  yaw?: number;
  turnRate?: number;
  /** How often the boom's length, and the view's pitch, may change direction. */
  turns: [length: number, pitch: number];
}

const SIDEWAYS = Math.PI / 2;
const WALKS: Record<string, Walk> = {
  'down a corridor': { blocks: CORRIDOR, speed: 6, turns: [0, 0] },
  'along its wall, looking askew': { blocks: CORRIDOR, speed: 6, z: 0.5, yaw: 0.4, turns: [1, 1] },
  'sideways down it': { blocks: CORRIDOR, speed: 3, yaw: SIDEWAYS, turns: [1, 1] },
  'past posts': { blocks: row(0.4, 1.2), speed: 6, yaw: SIDEWAYS, turns: [0, 0] },
  'past posts that the eye would hit': { blocks: row(0.4, 2.5), speed: 6, yaw: SIDEWAYS, turns: [1, 0] },
  'past pillars': { blocks: row(1, 2), speed: 6, yaw: SIDEWAYS, turns: [2, 1] },
  'slowly past pillars': { blocks: row(0.8, 1.6), speed: 3, yaw: SIDEWAYS, turns: [2, 1] },
  // The second of the eight comes before the boom is up.
  'close past pillars': { blocks: row(1, 1.1), speed: 6, yaw: SIDEWAYS, turns: [4, 1] },
  'through a doorway': { blocks: DOORWAY, speed: 6, z: 0.3, turns: [2, 0] },
  'backward through it': { blocks: DOORWAY, speed: 3, yaw: Math.PI, turns: [2, 1] },
  'once round in a corner': { blocks: CORNER, yaw: 2.4, turnRate: 1.8, turns: [4, 2] },
};

/** How often a series turns back by more than `least`. */
function turnsOf(series: number[], least: number): number {
  let [turns, direction, extreme] = [0, 0, series[0]!];
  for (const value of series) {
    const change = value - extreme;
    if (change * direction <= 0 && Math.abs(change) <= least) continue;
    if (change * direction < 0) turns++;
    [direction, extreme] = [Math.sign(change), value];
  }
  return turns;
}

describe.each([30, 144])('at %i Hz', (hertz) => {
  it.each(Object.entries(WALKS))('chase is calm %s', (_, walk) => {
    const { blocks, speed = 0, z = 0, yaw = 0, turnRate = 0, turns } = walk;
    const map = mapOf(blocks);
    const { rig, view } = rigOn(map, 'chase');
    const [lengths, pitches]: [number[], number[]] = [[], []];
    for (let frame = 0; frame < 3.5 * hertz; frame++) {
      const seconds = frame / hertz;
      const hero = standingAt({ x: speed * seconds, y: 0, z }, yaw + turnRate * seconds);
      rig.update({ ...hero, velocity: { x: speed, y: 0, z: 0 } }, 1 / hertz);
      const { eye, pivot, forward } = view;
      if (isInside(map, pivot, eye) || isBehindWall(map, pivot, eye)) expect.fail(`Blind at ${seconds} s`);
      lengths.push(Math.hypot(eye.x - pivot.x, eye.y - pivot.y, eye.z - pivot.z));
      pitches.push(-Math.asin(forward.y));
    }
    expect(turnsOf(lengths, 0.1), 'pumping').toBeLessThanOrEqual(turns[0]);
    expect(turnsOf(pitches, 0.02), 'nodding').toBeLessThanOrEqual(turns[1]);
    const fastest = Math.max(...pitches.slice(1).map((pitch, frame) => Math.abs(pitch - pitches[frame]!)));
    expect(fastest * hertz, 'radians a second').toBeLessThan(3);
  });
});
