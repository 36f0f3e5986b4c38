import { isOnlySolid, type Prop } from '@tidewake/schema/internal';
import { Group, MathUtils, SkinnedMesh, type Object3D } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { loadModel, onModelChanged } from '../models/index.ts';
import { meshesOf } from '../models/prepare.ts';
import { DRAW_ORDER, castStillShadow } from '../stage/index.ts';
import type { Cutaway } from './cutaway.ts';

/** The glTF props of `world.json`. Each appears when its file has loaded, and blocks heroes from the start. */
export function createProps(
  props: readonly Prop[],
  heightAt: (x: number, z: number) => number,
  cutaway: Cutaway,
): { root: Group; dispose(): void } {
  const root = new Group();
  root.name = 'props';

  async function show(file: string, stands: readonly Object3D[]): Promise<void> {
    const { scene } = await loadModel(file);
    if (!root.parent) return;
    for (const stand of stands) {
      empty(stand);
      stand.add(clone(scene));
      stand.traverse((node) => {
        if (isOnlySolid(String(node.userData.name ?? ''))) node.visible = false;
        // On a group, renderOrder would outrank the order of everything else in the scene.
        if (!(node instanceof Group)) node.renderOrder = DRAW_ORDER.scenery;
      });
      for (const mesh of meshesOf(stand)) {
        mesh.material = cutaway.applyTo(mesh.material);
        castStillShadow(mesh);
      }
    }
  }

  const standsByFile = new Map<string, Group[]>();
  for (const prop of props) {
    const stand = standFor(prop, heightAt(prop.x, prop.z));
    root.add(stand);
    if (!standsByFile.has(prop.file)) standsByFile.set(prop.file, []);
    standsByFile.get(prop.file)!.push(stand);
  }

  const stops = [...standsByFile].map(([file, stands]) => {
    const load = () =>
      void show(file, stands).catch((error: unknown) => console.error(`Could not show ${file}.`, error));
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

/** A copy shares everything with the loaded model but its skeletons. */
function empty(parent: Object3D): void {
  parent.traverse((node) => node instanceof SkinnedMesh && node.skeleton.dispose());
  parent.clear();
}
