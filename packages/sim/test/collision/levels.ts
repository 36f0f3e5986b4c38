import { Motion, type Vec3 } from '@tidewake/schema';
import { worldFile, type StepInput } from '@tidewake/schema/internal';
import {
  HeightGrid,
  boxFaces,
  trianglesOf,
  type Face,
  type Point,
  type Surroundings,
} from '../../src/index.ts';
import { NO_INPUT, stepHero } from '../../src/hero/step-hero.ts';
import { createMap } from '../../src/map/game-map.ts';
import { MapBuilder } from '../../src/map/map-builder.ts';

export const box = (foot: Point, size: Point): Face[] => boxFaces({ foot, size });
export const FLOOR = box([0, -1, 0], [60, 1, 60]);

/** A sheet with no thickness that rises toward +X from `x`. */
export const ramp = (x: number, run: number, rise: number, y = 0): Face[] => [
  [
    [x, y, -3],
    [x, y, 3],
    [x + run, y + rise, 3],
    [x + run, y + rise, -3],
  ],
];

export const stairs = (x: number, count: number, run: number, rise: number): Face[] =>
  Array.from({ length: count }, (_, step) =>
    box([x + (step + 0.5) * run, 0, 0], [run, (step + 1) * rise, 4]),
  ).flat();

/** A map of these faces and nothing else. */
export function levelOf(faces: readonly Face[], { island = {}, movement = {} } = {}): Surroundings {
  const world = worldFile.parse({ island: { level: { file: 'level.glb' }, ...island }, movement });
  const draft = new MapBuilder(world, { meshes: new Map([['level.glb', trianglesOf(faces)]]) });
  return { world, island: createMap(draft.bake(), world), waterLevel: -Infinity };
}

export function terrainOf(
  heightAt: (x: number, z: number) => number,
  { island = {}, movement = {} } = {},
): Surroundings {
  const world = worldFile.parse({ island: { size: 64, home: { x: -20, z: 0 }, ...island }, movement });
  const draft = new MapBuilder(world, { terrain: HeightGrid.from(64, heightAt) });
  return { world, island: createMap(draft.bake(), world), waterLevel: -Infinity };
}

export const heroAt = (at: Partial<Vec3> = {}): Motion => Object.assign(new Motion(), at);

/** Takes steps, and gives where each one ended. */
export function play(hero: Motion, around: Surroundings, steps: number, input: Partial<StepInput> = {}) {
  return Array.from({ length: steps }, () => {
    const isOnStairs = stepHero(hero, { ...NO_INPUT, ...input }, around);
    return { x: hero.x, y: hero.y, z: hero.z, grounded: hero.grounded, isOnStairs };
  });
}
