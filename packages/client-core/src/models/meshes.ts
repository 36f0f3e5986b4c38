import { Texture, type Material, type Mesh, type Object3D } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';

/** three's glTF loader gives each mesh one material. */
export type ModelMesh = Mesh<Mesh['geometry'], Material>;

export function meshesOf(root: Object3D): ModelMesh[] {
  return root.getObjectsByProperty('isMesh', true) as ModelMesh[];
}

export function freeModel(gltf: GLTF): void {
  for (const { geometry, material } of meshesOf(gltf.scene)) {
    geometry.dispose();
    material.dispose();
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  }
}
