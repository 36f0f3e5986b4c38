import type { CameraView } from '@tidewake/camera-core';
import type { World } from '@tidewake/schema';
import type { Island } from '@tidewake/sim';
import { Group, Mesh, ShaderMaterial, Texture, Vector3, type BufferGeometry, type Material } from 'three';
import { DRAW_ORDER } from '../stage/index.ts';
import { createCover } from './ground/cover.ts';
import { createGroundMaterial } from './ground/ground-material.ts';
import { createGround } from './ground/ground.ts';
import { ShadeMap } from './ground/shade-map.ts';
import { Batch } from './scenery/batch.ts';
import { createFire } from './scenery/fire.ts';
import { addPieces } from './scenery/pieces.ts';
import { createSceneryMaterial } from './scenery/scenery-material.ts';
import { addUndergrowth } from './scenery/undergrowth.ts';
import { createSky } from './sky/sky.ts';
import { createWater } from './water/water.ts';

/** Farther than this from the eye, a tuft or a shell is a few pixels. */
const UNDERGROWTH_RANGE = 36;

export interface Landscape {
  readonly root: Group;
  update(view: CameraView, waterLevel: number, seconds: number): void;
  dispose(): void;
}

/** Everything of the island that is built in code: ground, sea, sky and scenery. */
export function createLandscape(island: Island, world: World): Landscape {
  const conditions = { seconds: { value: 0 }, waterLevel: { value: world.tide.lowLevel } };
  const coverAt = createCover(island, world);
  const shadeMap = new ShadeMap(island.size, island.heightAt);

  const batches = { far: new Batch(shadeMap), near: new Batch() };
  addPieces(batches.far, island.scenery);
  if (world.island.scenery) addUndergrowth(batches, island, world, coverAt);
  const sceneryMaterial = createSceneryMaterial(conditions);
  const pieces = batches.far.toMeshes(sceneryMaterial);
  const undergrowth = batches.near.toMeshes(sceneryMaterial);
  for (const chunk of pieces) chunk.renderOrder = DRAW_ORDER.scenery;

  const sky = createSky(world.tide.lowLevel);
  const fires = island.scenery.filter((piece) => piece.kind === 'fire').map(createFire);
  const root = new Group().add(
    createGround(island, world, coverAt, createGroundMaterial(conditions, shadeMap.texture, island.size)),
    createWater(island, world.tide, conditions),
    sky.root,
    ...pieces,
    ...undergrowth,
    ...fires.map((fire) => fire.mesh),
  );
  const eye = new Vector3();

  return {
    root,
    update(view, waterLevel, seconds) {
      conditions.seconds.value = seconds;
      conditions.waterLevel.value = waterLevel;
      sky.root.visible = view.kind === 'perspective';
      sky.update(seconds);
      for (const fire of fires) fire.update(seconds);
      eye.copy(view.kind === 'perspective' ? view.eye : view.focus);
      for (const chunk of undergrowth) {
        chunk.visible = chunk.geometry.boundingBox!.distanceToPoint(eye) < UNDERGROWTH_RANGE;
      }
    },
    dispose() {
      root.removeFromParent();
      root.traverse(
        (object) => object instanceof Mesh && disposeMesh(object as Mesh<BufferGeometry, Material>),
      );
      for (const fire of fires) fire.mesh.dispose();
    },
  };
}

function disposeMesh({ geometry, material }: Mesh<BufferGeometry, Material>): void {
  geometry.dispose();
  material.dispose();
  if (!(material instanceof ShaderMaterial)) return;
  for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
}
