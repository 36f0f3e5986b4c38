import { Light, MeshPhysicalMaterial } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { limitBareMetals } from '../stage/metals.ts';
import { meshesOf } from './meshes.ts';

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
