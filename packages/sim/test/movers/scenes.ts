import { TICK_HZ, type Motion, type Water } from '@tidewake/schema';
import { worldFile, type BakedMover, type StepInput } from '@tidewake/schema/internal';
import { Euler, Matrix4, Quaternion } from 'three';
import { packTriangles } from '../../src/collision/pack-triangles.ts';
import { NO_INPUT, stepHero } from '../../src/hero/step-hero.ts';
import { HeightGrid, bindMap, trianglesOf, type Face, type Point } from '../../src/index.ts';
import { createMap } from '../../src/map/game-map.ts';
import { MapBuilder } from '../../src/map/map-builder.ts';
import type { Switches } from '../../src/movers/switches.ts';

/** Where a mover is at a time, and its turns about X, Y and Z in radians. */
export type Path = (seconds: number) => { at?: Point; turn?: Point };

export function moverOf(
  faces: readonly Face[],
  seconds: number,
  path: Path,
  rest: Partial<BakedMover> = {},
): BakedMover {
  const durationTicks = seconds * TICK_HZ;
  const last = Math.ceil(durationTicks - 1e-9);
  const poses = Array.from({ length: last + 1 }, (_, index) => {
    const { at = [0, 0, 0], turn = [0, 0, 0] } = path((seconds * index) / last);
    return [...at, ...new Quaternion().setFromEuler(new Euler(...turn)).toArray()];
  });
  return {
    name: 'mover',
    durationTicks,
    poses: poses.flat().map((value) => Math.round(value * 1e5) / 1e5),
    jumps: [],
    solids: packTriangles([trianglesOf(faces)]),
    source: { node: 0, matrix: new Matrix4().toArray() },
    ...rest,
  };
}

/** From 0 up to `seconds` and back. */
export const toAndFro = (time: number, seconds: number) => seconds - Math.abs(seconds - time);

/** Every switch goes on at tick 0. */
export const ALL_ON: Switches = {
  isOn: () => true,
  progress: (_, durationTicks, tick) => Math.min(durationTicks, Math.max(0, tick)),
};

interface SceneOptions {
  movement?: object;
  /** Terrain, in place of the faces. */
  heightAt?: (x: number) => number;
  water?: Water;
}

/** A map with movers, and the time on it. */
export function sceneOf(
  faces: readonly Face[],
  movers: BakedMover[],
  { movement = {}, heightAt, water }: SceneOptions = {},
) {
  const island = heightAt
    ? { size: 64, home: { x: -20, z: 0 } }
    : { level: { file: 'level.glb' }, markers: [{ type: 'spawn', at: [5, 0, 5] }] };
  const world = worldFile.parse({ island, movement });
  const plan = heightAt
    ? { terrain: HeightGrid.from(64, heightAt) }
    : { meshes: new Map([['level.glb', trianglesOf(faces)]]) };
  const baked = { ...new MapBuilder(world, plan).bake(), movers, water };
  const map = createMap(baked, world);
  const scene = { world, island: map, waterLevel: water?.lowLevel ?? -Infinity, tick: 0, switches: ALL_ON };
  scene.island = bindMap(map, scene);
  return scene;
}

/** Takes a step a tick, and gives where each one ended. */
export function play(
  hero: Motion,
  scene: ReturnType<typeof sceneOf>,
  steps: number,
  input: Partial<StepInput> = {},
) {
  return Array.from({ length: steps }, () => {
    scene.tick++;
    const isOnStairs = stepHero(hero, { ...NO_INPUT, ...input }, scene);
    return { x: hero.x, y: hero.y, z: hero.z, grounded: hero.grounded, mover: hero.mover, isOnStairs };
  });
}
