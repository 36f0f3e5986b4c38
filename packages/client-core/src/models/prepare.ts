import { Light, type Mesh, MeshPhysicalMaterial, Texture, type Material, type Object3D } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { limitBareMetals } from '../stage/metals.ts';

/** three's glTF loader gives each mesh one material. */
export type ModelMesh = Mesh<Mesh['geometry'], Material>;

export function meshesOf(root: Object3D): ModelMesh[] {
  return root.getObjectsByProperty('isMesh', true) as ModelMesh[];
}

/** Takes out of a freshly loaded model what would harm the scene that it joins. */
export function prepareModel(gltf: GLTF): GLTF {
  limitBareMetals();
  gltf.scene.traverse((node) => {
    // Clips address a nameless node by its uuid, which a clone does not keep.
    node.name ||= node.uuid;
    // A lamp left in the export would light the whole map.
    if (node instanceof Light) node.layers.disableAll();
  });
  for (const { material } of meshesOf(gltf.scene)) {
    // Refraction draws the whole world a second time.
    if (material instanceof MeshPhysicalMaterial && material.transmission > 0) {
      material.setValues({ opacity: 1 - material.transmission * 0.6, transparent: true, transmission: 0 });
    }
  }
  return gltf;
}

export function freeModel(gltf: GLTF): void {
  for (const { geometry, material } of meshesOf(gltf.scene)) {
    geometry.dispose();
    material.dispose();
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  }
}
