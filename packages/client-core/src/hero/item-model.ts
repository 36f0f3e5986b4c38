import type { Item, Slot } from '@tidewake/schema';
import { DEFAULT_BODY, type ItemModelEntry } from '@tidewake/schema/internal';
import { itemColours } from '@tidewake/sim/internal';
import { Box3, Group, Mesh, Vector3, type BufferGeometry, type Object3D } from 'three';
import { attachItemModel } from '../models/index.ts';
import { heroMaterial } from './mesh/material.ts';
import { mergeParts } from './mesh/merge-parts.ts';
import { GRIP_YAW } from './mesh/rig.ts';

/** An item by itself, as it lies on the ground or shows in an icon. */
export interface ItemModel {
  /** Centred on the origin at its worn size, with its best side toward +X. */
  root: Object3D;
  /** Resolves once `root` shows the item, which takes a download if it has a model file. It waits for as long as that fails. */
  ready: Promise<void>;
  /** Frees its meshes. */
  dispose(): void;
}

/** Slots whose items come as a pair too far apart to make a picture, or are worn singly. */
const ONE_OF_A_PAIR: readonly Slot[] = [
  'upperArms',
  'lowerArms',
  'hands',
  'leftWrist',
  'rightWrist',
  'leftRing',
  'rightRing',
];

const QUARTER = Math.PI / 2;
const WEAPON_SLANT = 0.7;

/** Turns an item from how it hangs on a body at rest to how it is best seen. */
const PRESENT: Partial<Record<Slot, (geometry: BufferGeometry) => void>> = {
  weapon: (geometry) => geometry.rotateX(-QUARTER).rotateY(-GRIP_YAW.right).rotateZ(-WEAPON_SLANT),
  shield: (geometry) => geometry.rotateX(-QUARTER).rotateY(-GRIP_YAW.left),
  head: (geometry) => geometry.rotateX(0.3),
  hands: (geometry) => geometry.rotateY(-1.3).rotateZ(2.6),
  lowerArms: (geometry) => geometry.rotateZ(0.6),
  feet: (geometry) => geometry.rotateY(-0.8).rotateX(0.3),
  cloak: (geometry) => geometry.rotateY(Math.PI),
  leftRing: (geometry) => geometry.rotateY(0.7).rotateZ(QUARTER).rotateY(1.1),
  leftWrist: (geometry) => geometry.rotateX(0.8),
};

/** An item by itself, for icons and for gear that lies on the ground. */
export function createItemModel(item: Item): ItemModel {
  return item.model ? fromFile(item.model, item.slots.includes('weapon')) : fromParts(item);
}

function fromFile(model: ItemModelEntry, isWeapon: boolean): ItemModel {
  const turned = new Group().rotateY(model.socket === 'back' ? -QUARTER : QUARTER);
  const root = new Group().add(turned);
  const posed = new Group();
  let onShown!: () => void;
  const shown = new Promise<void>((resolve) => (onShown = resolve));
  const attached = attachItemModel(posed, model, onShown);
  attached.ready.catch(console.error);

  function present() {
    const size = new Box3().setFromObject(posed, true).getSize(new Vector3());
    if (isWeapon) posed.rotation.set(0, size.z > size.x ? QUARTER : 0, -WEAPON_SLANT, 'ZYX');
    new Box3().setFromObject(posed, true).getCenter(posed.position).negate();
    turned.add(posed);
  }

  return {
    root,
    ready: shown.then(present),
    dispose() {
      attached.dispose();
      root.removeFromParent();
    },
  };
}

function fromParts(item: Item): ItemModel {
  const { skin, hair, eyes } = DEFAULT_BODY;
  const palette = { skin, hair, eyes, ...itemColours(item) };
  const side = item.slots.every((slot) => ONE_OF_A_PAIR.includes(slot)) ? 'left' : undefined;
  const geometry = mergeParts(
    item.parts.map((name) => ({ name, palette, side })),
    { build: 'slim', worn: false },
  );
  PRESENT[item.slots[0]!]?.(geometry);
  const root = new Group().add(new Mesh(geometry.rotateY(QUARTER).center(), heroMaterial));
  return {
    root,
    ready: Promise.resolve(),
    dispose() {
      geometry.dispose();
      root.removeFromParent();
    },
  };
}
