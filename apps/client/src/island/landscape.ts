import type { CameraRig } from '@tidewake/camera-core';
import type { World } from '@tidewake/schema';
import type { Island, PieceKind } from '@tidewake/sim';
import {
  Frustum,
  Group,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Texture,
  Vector3,
  type BufferGeometry,
  type Material,
} from 'three';
import { DRAW_ORDER, ViewCamera } from '../stage/index.ts';
import { createCover } from './ground/cover.ts';
import { createGroundMaterial } from './ground/ground-material.ts';
import { createGround } from './ground/ground.ts';
import { ShadeMap } from './ground/shade-map.ts';
import { SceneryMerger } from './scenery/scenery-merger.ts';
import { createFire } from './scenery/fire.ts';
import { addPieces } from './scenery/pieces.ts';
import { createSceneryMaterial } from './scenery/scenery-material.ts';
import { addUndergrowth } from './scenery/undergrowth.ts';
import { createGulls } from './sky/gulls.ts';
import { createSky } from './sky/sky.ts';
import { createWater } from './water/water.ts';

/** Farther than this from the eye, a tuft or a shell is a few pixels. */
const UNDERGROWTH_RANGE = 40;

export interface Landscape {
  readonly root: Group;
  update(rig: CameraRig, waterLevel: number, seconds: number): void;
  dispose(): void;
}

/** Everything of the island that is built in code: ground, sea, sky and scenery. */
export function createLandscape(island: Island, world: World): Landscape {
  const conditions = { seconds: { value: 0 }, waterLevel: { value: world.tide.lowLevel } };
  const coverAt = createCover(island, world);
  const shadeMap = new ShadeMap(island.size, island.heightAt);

  const mergers = { far: new SceneryMerger(shadeMap), near: new SceneryMerger() };
  addPieces(mergers.far, island.scenery);
  if (world.island.scenery) addUndergrowth(mergers, island, world, coverAt);
  const pieces = mergers.far.toStrips(createSceneryMaterial(conditions, 0.09));
  const undergrowth = mergers.near.toStrips(createSceneryMaterial(conditions, 0));
  for (const strip of pieces) strip.renderOrder = DRAW_ORDER.scenery;

  const sky = createSky(world.tide.lowLevel);
  const ofKind = (...kinds: PieceKind[]) => island.scenery.filter((piece) => kinds.includes(piece.kind));
  const lively = [...ofKind('fire').map(createFire), createGulls(ofKind('wreck', 'posts'))];
  const ground = createGround(
    island,
    world,
    coverAt,
    createGroundMaterial(conditions, shadeMap.texture, island.size),
  );
  for (const strip of ground) strip.renderOrder = DRAW_ORDER.ground;
  const root = new Group().add(
    ...ground,
    createWater(island, world.tide, conditions),
    sky.root,
    ...pieces,
    ...undergrowth,
    ...lively.map(({ mesh }) => mesh),
  );
  const landmarks = [...ground, ...pieces];
  const [viewCamera, projection, frustum, eye] = [
    new ViewCamera(),
    new Matrix4(),
    new Frustum(),
    new Vector3(),
  ];

  function cull({ view, viewport }: CameraRig): void {
    const camera = viewCamera.match(view, viewport);
    frustum.setFromProjectionMatrix(
      projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    eye.copy(camera.position);
    const range = view.kind === 'perspective' ? UNDERGROWTH_RANGE : Infinity;
    for (const strip of landmarks) strip.cull(frustum, eye);
    for (const strip of undergrowth) strip.cull(frustum, eye, range);
    sky.root.visible = view.kind === 'perspective';
  }

  return {
    root,
    update(rig, waterLevel, seconds) {
      conditions.seconds.value = seconds;
      conditions.waterLevel.value = waterLevel;
      sky.update(seconds);
      for (const each of lively) each.update(seconds);
      cull(rig);
    },
    dispose() {
      root.removeFromParent();
      root.traverse(
        (object) => object instanceof Mesh && disposeMesh(object as Mesh<BufferGeometry, Material>),
      );
      for (const { mesh } of lively) mesh.dispose();
    },
  };
}

function disposeMesh({ geometry, material }: Mesh<BufferGeometry, Material>): void {
  geometry.dispose();
  material.dispose();
  if (!(material instanceof ShaderMaterial)) return;
  for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
}
