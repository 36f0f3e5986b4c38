import { Motion } from '@tidewake/schema';
import type { StepInput } from '@tidewake/schema/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HeightGrid, type Surroundings } from '../../src/index.ts';
import { NO_INPUT, stepHero } from '../../src/hero/step-hero.ts';
import { createMap } from '../../src/map/game-map.ts';
import { levelMap, strewnMap, worldWith } from '../map/worlds.ts';
import { MapBuilder } from '../../src/map/map-builder.ts';

const world = worldWith();
const { island } = strewnMap();
const DRY = -100;
const SEA_FAR_BELOW = { lowLevel: DRY, highLevel: DRY, wadeDepth: 1.2 };

const openGround = (heightAt = (_x: number) => 0, waterLevel = DRY): Surroundings => {
  const draft = new MapBuilder(world, {
    terrain: HeightGrid.from(64, heightAt),
    water: SEA_FAR_BELOW,
    plannedHome: { x: 0, z: 0 },
  });
  return { world, waterLevel, island: createMap(draft.bake(), world) };
};

function walk(input: Partial<StepInput>, steps: number, around = openGround(), motion = new Motion()) {
  for (let step = 0; step < steps; step++) stepHero(motion, { ...NO_INPUT, ...input }, around);
  return motion;
}

describe('running', () => {
  it('covers 6 u in a second', () => expect(walk({ moveX: 1 }, 30).x).toBeCloseTo(6, 4));

  it.each([1, 10, 3e38])('is no faster on a diagonal with both axes at %d', (axis) => {
    const { x, z } = walk({ moveX: axis, moveZ: axis }, 30);
    expect(Math.hypot(x, z)).toBeCloseTo(6, 4);
  });

  it('is half as fast at half a stick', () => expect(walk({ moveZ: 0.5 }, 30).z).toBeCloseTo(3, 4));

  it('loses a quarter in water half as deep as can be waded', () => {
    expect(walk({ moveX: 1 }, 30, openGround(undefined, 0.6)).x).toBeCloseTo(4.5, 4);
  });

  it('treads water 1.2 u below the surface of the deep', () => {
    expect(walk({}, 1, openGround(undefined, 5)).y).toBeCloseTo(3.8, 4);
  });

  it('gains 5 u a second up the steepest hill', () => {
    expect(
      walk(
        { moveX: 1 },
        30,
        openGround((x) => 1.125 * x),
      ).y,
    ).toBeCloseTo(5, 3);
  });

  it('keeps its feet down a hill, and loses them over a ledge', () => {
    expect(
      walk(
        { moveX: 1 },
        30,
        openGround((x) => -x),
      ),
    ).toMatchObject({ grounded: true, y: expect.closeTo(-6, 3) });
    expect(
      walk(
        { moveX: 1 },
        7,
        openGround((x) => (x > 1 ? -3 : 0)),
      ).grounded,
    ).toBe(false);
  });

  it('faces the aim, or else the move, or else stays', () => {
    expect(walk({ moveX: 1, aimZ: -1 }, 1).yaw).toBeCloseTo(Math.PI / 2);
    const motion = walk({ moveZ: 1 }, 1);
    expect(walk({}, 5, openGround(), motion).yaw).toBeCloseTo(-Math.PI / 2);
  });
});

describe('dashing', () => {
  it.each([0, 1, 2.5, -2])('covers 3.08 u at yaw %d', (yaw) => {
    const motion = walk({ dash: true, moveX: Math.cos(yaw), moveZ: -Math.sin(yaw) }, 1);
    const { x, z } = walk({}, 20, openGround(), motion);
    expect(x).toBeCloseTo(3.08 * Math.cos(yaw), 4);
    expect(z).toBeCloseTo(-3.08 * Math.sin(yaw), 4);
  });

  it('comes again after 0.8 s and no sooner', () => {
    expect(walk({ dash: true }, 24).x).toBeCloseTo(3.08, 4);
    expect(walk({ dash: true }, 25).x).toBeCloseTo(3.08 + 22 / 30, 4);
  });

  it('stops at a wall 5 cm thick, from any distance', () => {
    const wall = { file: 'wall.glb', x: 6, z: -25, collider: { shape: 'box', width: 0.05, depth: 3 } };
    const walled = worldWith({ home: { x: 0, z: 0 }, props: [wall] });
    const around = { world: walled, island: levelMap(walled), waterLevel: DRY };
    for (let x = 3; x < 5.6; x += 0.05) {
      const motion = new Motion({ x, y: around.island.heightAt(x, -25), z: -25 });
      expect(walk({ dash: true }, 6, around, motion).x).toBeCloseTo(6 - 0.025 - 0.35, 1);
    }
  });
});

it('jumps 1.1 u high and lands', () => {
  const motion = walk({ jump: true }, 1);
  const heights = Array.from({ length: 25 }, () => walk({}, 1, openGround(), motion).y);
  expect(Math.max(...heights)).toBeCloseTo(1.1, 2);
  expect(motion).toMatchObject({ y: 0, grounded: true });
});

it('lets a fallen hero drop and do nothing else', () => {
  const motion = new Motion({ y: 2, grounded: false, alive: false, dashSteps: 1 });
  walk({ moveX: 1, aimZ: 1, jump: true, dash: true }, 30, openGround(), motion);
  expect(motion).toMatchObject({ x: 0, y: 0, z: 0, yaw: 0, swings: 0 });
});

it('keeps any play on the map, out of rocks, above ground, and exact in 32 bits', () => {
  const axis = fc.float({ min: -2, max: 2, noNaN: true });
  const spell = fc.record({ moveX: axis, moveZ: axis, jump: fc.boolean(), dash: fc.boolean() });
  const around = { world, island, waterLevel: 1 };
  fc.assert(
    fc.property(fc.array(spell, { minLength: 8, maxLength: 8 }), (spells) => {
      const motion = new Motion({ x: island.home.x, y: island.home.y, z: island.home.z });
      for (const input of spells) {
        const { x, y, z } = walk(input, 200, around, motion);
        expect(island.isClear(x, z, world.movement.radius - 0.01, y + world.movement.stepHeight)).toBe(true);
        expect(y).toBeGreaterThan(island.heightAt(x, z) - 1e-4);
        expect([x, y, z].map(Math.fround)).toEqual([x, y, z]);
      }
    }),
    { seed: 2, numRuns: 40 },
  );
});
