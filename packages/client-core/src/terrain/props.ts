import { isOnlySolid, type Prop } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { Group, MathUtils, Matrix4, SkinnedMesh, type Object3D } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { loadModel, onModelChanged } from '../models/index.ts';
import { meshesOf } from '../models/meshes.ts';
import { placeBy } from '../movers/place-by.ts';
import { DRAW_ORDER, castShadow, castStillShadow } from '../stage/index.ts';
import type { Cutaway } from './cutaway.ts';

/** What a prop's model is put in. */
interface Holder {
  object: Object3D;
  moves: boolean;
}

/**
 * The glTF props of `world.json`. Each appears when its file has loaded, and blocks heroes from the start. The root has
 * a stand for each, where `world.json` places it. One that moves does so relative to its stand.
 */
export function createProps(
  props: readonly Prop[],
  { heightAt, movers }: GameMap,
  moverMatrices: readonly Matrix4[],
  cutaway: Cutaway,
): { root: Group; dispose(): void } {
  const root = new Group();
  root.name = 'props';

  async function show(file: string, holders: readonly Holder[]): Promise<void> {
    const { scene } = await loadModel(file);
    if (!root.parent) return;
    for (const { object, moves } of holders) {
      empty(object);
      object.add(clone(scene));
      object.traverse((node) => {
        if (isOnlySolid(String(node.userData.name ?? ''))) node.visible = false;
        // On a group, renderOrder would outrank the order of everything else in the scene.
        if (!(node instanceof Group)) node.renderOrder = DRAW_ORDER.scenery;
      });
      for (const mesh of meshesOf(object)) {
        mesh.material = cutaway.applyTo(mesh.material);
        if (moves) castShadow(mesh);
        else castStillShadow(mesh);
      }
    }
  }

  const moving = new Map(
    movers.flatMap(({ index, baked: { source } }) =>
      'prop' in source ? [[source.prop, { pose: moverMatrices[index]!, toFrame: source.matrix }]] : [],
    ),
  );
  const holdersByFile = new Map<string, Holder[]>();
  for (const [index, prop] of props.entries()) {
    const stand = standFor(prop, heightAt(prop.x, prop.z));
    root.add(stand);
    const mover = moving.get(index);
    const object = mover ? addMovingHolder(stand, mover.pose, mover.toFrame) : stand;
    if (!holdersByFile.has(prop.file)) holdersByFile.set(prop.file, []);
    holdersByFile.get(prop.file)!.push({ object, moves: mover !== undefined });
  }

  const stops = [...holdersByFile].map(([file, holders]) => {
    const load = () =>
      void show(file, holders).catch((error: unknown) => console.error(`Could not show ${file}.`, error));
    load();
    return onModelChanged(file, load);
  });

  return {
    root,
    dispose() {
      for (const stop of stops) stop();
      root.removeFromParent();
      root.children.forEach(empty);
    },
  };
}

function standFor({ x, z, lift, yawDegrees, scale }: Prop, groundY: number): Group {
  const stand = new Group();
  stand.position.set(x, groundY + lift, z);
  stand.rotation.y = MathUtils.degToRad(yawDegrees);
  stand.scale.setScalar(scale);
  return stand;
}

/** The holder is at the mover's pose while the stand is in its place, and goes along when the level view drags it. */
function addMovingHolder(stand: Group, pose: Matrix4, toFrame: readonly number[]): Group {
  stand.updateMatrix();
  const holder = placeBy(new Matrix4().fromArray(toFrame), new Group());
  const inMap = placeBy(stand.matrix.clone().invert(), new Group());
  stand.add(inMap.add(placeBy(pose, new Group()).add(holder)));
  return holder;
}

/** A copy shares everything with the loaded model but its skeletons. */
function empty(parent: Object3D): void {
  parent.traverse((node) => node instanceof SkinnedMesh && node.skeleton.dispose());
  parent.clear();
}
