import type { Motion, Vec3 } from '@tidewake/schema';
import { Box3, Euler, Matrix4, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createRandom, setVelocity, type Point, type Random } from '../../src/index.ts';
import { NO_INPUT, settleHero, stepHero } from '../../src/internal.ts';
import { box, heroAt } from '../collision/levels.ts';
import { moverOf, sceneOf, toAndFro, type Path } from './scenes.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);
/** In these, a hero is just inside the face of a thick block. */
const HARD_SEEDS = [41, 283];
const [HALF, HEIGHT, TICKS] = [6, 7, 150];

interface Block {
  size: Point;
  path: Path;
  ticks: number;
  jumps?: number[];
}

/** Sheets, bars and slabs that slide, spin, swing, tumble and leap, from a crawl to the top speed. */
function randomBlock(random: Random): Block {
  const between = (low: number, high: number) => low + (high - low) * random();
  const side = () => (random() < 0.3 ? 0.004 : between(0.2, 5));
  const place = (): Point => [between(-HALF, HALF), between(-1, 4), between(-HALF, HALF)];
  const size: Point = [side(), side(), between(0.2, 6)];
  const ticks = 2 * Math.round(random() < 0.4 ? between(9, 15) : between(20, 90));
  const [from, to, yaw] = [place(), place(), between(0, 7)];
  const share = (time: number) => (30 * time) / ticks;
  const slide = (time: number, end: Point) =>
    from.map((start, axis) => start + (end[axis] - start) * 2 * toAndFro(share(time), 0.5));
  const round = (time: number) => 2 * Math.PI * share(time);
  const kinds: Omit<Block, 'size' | 'ticks'>[] = [
    { path: (time) => ({ at: slide(time, to), turn: [0, yaw, 0] }) },
    { path: (time) => ({ at: slide(time, [to[0], from[1], to[2]]) }) },
    { path: (time) => ({ at: slide(time, [from[0], 2 * to[1] - 1, from[2]]) }) },
    { path: (time) => ({ at: from, turn: [0, round(time), 0] }) },
    { path: (time) => ({ at: from, turn: [Math.PI + Math.sin(round(time)), yaw, 0] }) },
    { path: (time) => ({ at: from, turn: [0, yaw, round(time)] }) },
    { path: (time) => ({ at: share(time) < 0.4999 ? from : to }), jumps: [ticks / 2 - 1, ticks] },
  ];
  return { size, ticks, ...kinds[Math.floor(random() * kinds.length)] };
}

/** From a point to a block at a tick, and 0 inside it. It uses three's own maths, which the step does not. */
function distanceTo({ size: [x, y, z], path, ticks }: Block, tick: number, point: Vector3): number {
  const { at = [0, 0, 0], turn = [0, 0, 0] } = path((tick % ticks) / 30);
  const inward = new Matrix4()
    .makeRotationFromEuler(new Euler(...turn))
    .setPosition(...at)
    .invert();
  return new Box3(new Vector3(-x / 2, 0, -z / 2), new Vector3(x / 2, y, z / 2)).distanceToPoint(
    point.clone().applyMatrix4(inward),
  );
}

interface Step {
  hero: Motion;
  before: Vec3;
  /** The half of the room that they belong in. */
  side: number;
  tick: number;
}

/** Plays six heroes in a closed room of sheets, halved by another. Each runs, jumps, dashes and is thrown at random. */
function throwHeroes(
  seed: number,
  blocks: Block[],
  isSwitched: boolean,
  check: (step: Step) => unknown,
  only?: number,
) {
  const room = [...box([0, 0, 0], [2 * HALF, HEIGHT, 2 * HALF]), ...box([0, 0, 0], [2 * HALF, HEIGHT, 0])];
  const movers = blocks.map(({ size, path, ticks, jumps = [] }) =>
    moverOf(box([0, 0, 0], size), ticks / 30, path, {
      durationTicks: ticks,
      jumps,
      ...(isSwitched && { switch: 'all' }),
    }),
  );
  const scene = sceneOf(room, movers);
  scene.switches = { isOn: () => true, progress: (_, ticks, tick) => tick % ticks };
  const players = Array.from({ length: 6 }, (_, index) => ({
    random: createRandom(1000 * seed + index),
    side: index % 2 ? 1 : -1,
    hero: undefined as Motion | undefined,
    input: NO_INPUT,
  }));
  for (let tick = 1; tick <= TICKS; tick++) {
    for (const player of players.filter((_, index) => index === (only ?? index))) {
      const { random, side } = player;
      const spread = (most: number) => most * (2 * random() - 1);
      if (!player.hero || player.hero.crushed) {
        player.hero = heroAt({ x: Math.fround(spread(5)), z: Math.fround(side * (3 + spread(2))) });
        settleHero(player.hero, { ...scene, tick: tick - 1 });
      }
      const { hero } = player;
      if (random() < 0.1) {
        const pace = random() < 0.4 ? 0 : 1;
        player.input = {
          ...NO_INPUT,
          moveX: spread(pace),
          moveZ: spread(pace),
          jump: random() < 0.3,
          dash: random() < 0.2,
        };
      }
      if (random() < 0.03) setVelocity(hero, { x: spread(150), y: spread(40), z: spread(150) });
      const before = { x: hero.x, y: hero.y, z: hero.z };
      stepHero(hero, player.input, { ...scene, tick });
      check({ hero, before, side, tick });
    }
  }
  return players.map(({ hero }) => hero?.toJSON());
}

it.each([...SEEDS, ...HARD_SEEDS])(
  'leaves nobody inside a solid or beyond a wall, among the movers of seed %i',
  (seed) => {
    const random = createRandom(seed);
    const blocks = Array.from({ length: 5 }, () => randomBlock(random));
    const isSwitched = seed % 3 === 0;
    const faults = [];
    const ends = throwHeroes(
      seed,
      blocks,
      isSwitched,
      ({ hero: { x, y, z, crushed }, before, side, tick }) => {
        const fault = (what: string) => faults.push({ what, tick, before, x, y, z });
        const fromWalls = Math.min(HALF - Math.abs(x), HALF - side * z, side * z);
        if (!(fromWalls > 0.34 && y > -0.01 && y < HEIGHT - 1.74)) fault('beyond a wall');
        if (crushed) return isSwitched && fault('killed by a switch');
        for (const up of [0.92, 1.39]) {
          if (blocks.some((block) => distanceTo(block, tick, new Vector3(x, y + up, z)) < 0.34))
            fault('inside');
        }
      },
    );
    expect(faults.slice(0, 1)).toEqual([]);
    // A client steps one hero, so no result may depend on what was cached for another.
    expect(throwHeroes(seed, blocks, isSwitched, () => {}, 3)[3]).toEqual(ends[3]);
  },
);

it.each(SEEDS.slice(0, SEEDS.length / 4))('lets nobody through the wall-to-wall sheet of seed %i', (seed) => {
  const random = createRandom(seed);
  const ticks = 2 * Math.round(5 + 40 * random() ** 2);
  const xAt = (tick: number) => -5 + 20 * toAndFro((tick % ticks) / ticks, 0.5);
  const sheet: Block = { size: [0.004, 9, 20], ticks, path: (time) => ({ at: [xAt(30 * time), -1, 0] }) };
  throwHeroes(seed, [sheet], false, ({ hero, before, tick }) => {
    expect([hero.crushed, hero.x > xAt(tick)]).toEqual([false, before.x > xAt(tick - 1)]);
  });
});
