import { parseCameraConfig } from '@tidewake/camera-core';
import type { Connection } from '@tidewake/netcode';
import { worldFile } from '@tidewake/schema/internal';
import { bindMap, boxFaces, trianglesOf, type Block } from '@tidewake/sim';
import { MapBuilder, NO_SWITCHES, createMap } from '@tidewake/sim/internal';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createCamera } from '../../src/camera/index.ts';
import { carryWithRiders } from '../../src/effects/riding.ts';
import { DrawnMovers } from '../../src/movers/drawn-movers.ts';

const markers = [{ type: 'spawn', at: [0, 0, 0] }];
const world = worldFile.parse({ island: { level: { file: 'level.glb' }, markers } });
const FLOOR: Block = { foot: [0, -1, 0], size: [40, 1, 40] };
const bake = (blocks: Block[]) =>
  new MapBuilder(world, { meshes: new Map([['level.glb', trianglesOf(blocks.flatMap(boxFaces))]]) }).bake();

/** A hero at the origin who faces east, and one mover that loops in 4 s. `poseAt` takes 0 to 1, and gives x, y, z and yaw. */
function scene(mode: string, block: Block, poseAt: (share: number) => number[]) {
  const poses = Array.from({ length: 121 }, (_, tick) => {
    const [x, y, z, yaw = 0] = poseAt(tick / 120);
    return [x, y, z, ...new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), yaw).toArray()];
  }).flat();
  const source = { node: 0, matrix: [] };
  const mover = { name: '', durationTicks: 120, poses, jumps: [], solids: bake([block]).solids, source };
  const time = { tick: 0, switches: NO_SWITCHES };
  const island = bindMap(createMap({ ...bake([FLOOR]), movers: [mover] }, world), time);
  const still = { x: 0, y: 0, z: 0 };
  const hero = { position: { ...still }, velocity: still, aim: still, yaw: 0, grounded: true };
  const never = () => () => {};
  const connection = {
    hero,
    heroes: new Map([['', hero]]),
    island,
    data: { world, camera: parseCameraConfig({ mode, chase: { distance: 6, pitch: 0.2 } }).config },
    waterLevel: -Infinity,
    onSnap: never,
    onArrival: never,
  } as unknown as Connection;
  const movers = new DrawnMovers();
  const camera = createCamera(
    connection,
    { viewport: { width: 1280, height: 720 }, onResize: never },
    movers,
  );
  return {
    connection,
    movers,
    rig: camera.rig,
    /** Plays nearly one loop at 60 Hz. */
    frames: <Result>(look: () => Result) =>
      Array.from({ length: 239 }, (_, frame) => {
        time.tick = frame / 2;
        movers.update(island);
        movers.carry(connection.hero.mover, hero.position);
        camera.update({ dtSeconds: 1 / 60 });
        return look();
      }),
  };
}

function booms(...args: Parameters<typeof scene>) {
  const { rig, frames, connection } = scene(...args);
  const seen = frames(() => {
    if (rig.view.kind !== 'perspective') throw new Error('Expected a view from behind');
    const { eye, pivot } = rig.view;
    return [
      new Vector3().copy(eye).distanceTo(pivot),
      connection.island.solids.clearance(eye.x, eye.y, eye.z, 1),
    ];
  });
  return {
    shortest: Math.min(...seen.map(([boom]) => boom)),
    nearest: Math.min(...seen.map(([, gap]) => gap)),
  };
}

const across = (x: number) => (share: number) => [x, 0, 5 * Math.cos(2 * Math.PI * share)];

it.each(['chase', 'rigid'])(
  'lets a bar sweep through the %s boom, and pulls the eye in front of a gate',
  (mode) => {
    const bar: Block = { foot: [0, 1.7, 0], size: [4, 0.3, 0.3] };
    expect(booms(mode, bar, (share) => [-2.4, 0, 0, 2 * Math.PI * share]).shortest).toBeCloseTo(6);
    expect(booms(mode, { foot: [0, 0, 0], size: [0.2, 4, 3] }, across(-3)).shortest).toBeLessThan(3);
  },
);

it.each(['chase', 'rigid'])('keeps the %s eye out of a weight that swings through it', (mode) => {
  const { shortest, nearest } = booms(mode, { foot: [0, 2.2, 0], size: [1, 1, 1] }, across(-5.8));
  expect(nearest).toBeGreaterThan(0.25);
  expect(shortest).toBeGreaterThan(4.5);
});

const DECK: Block = { foot: [0, -0.2, 0], size: [3, 0.2, 3] };
const slanting = (share: number) => [7.3 * share, 2.1 * share, 3.7 * share];

it('draws a rider on the same art pixel of their mover in every frame', () => {
  const { connection, movers, rig, frames } = scene('follow', DECK, slanting);
  const position = Object.assign(connection.hero.position, { x: 0.51, z: 0.3 });
  connection.hero.mover = 0;
  const gaps = frames(() => {
    const rider = rig.snapToArtGrid(movers.alignToArt(0, rig, new Vector3().copy(position)), new Vector3());
    return rider.sub(new Vector3().setFromMatrixPosition(movers.matrixOf(0, rig, new Matrix4())));
  });
  expect(Math.max(...gaps.map((gap) => gap.distanceTo(gaps[0])))).toBeLessThan(1e-9);
});

it('carries an effect that starts on a rider, and no other', () => {
  const { connection, movers, frames } = scene('follow', DECK, slanting);
  connection.hero.mover = 0;
  const carry = carryWithRiders(connection, movers);
  const [onRider, ashore] = [0, 4].map((x) => ({ position: { x, y: 1, z: 0 } }));
  frames(() => [onRider, ashore].forEach(carry));
  expect(onRider.position.x).toBeCloseTo((7.3 * 119) / 120);
  expect(ashore.position.x).toBe(4);
});
