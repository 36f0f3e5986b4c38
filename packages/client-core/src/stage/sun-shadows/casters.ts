import { DoubleSide, MeshDepthMaterial, type Material, type Mesh } from 'three';

/** The layer of casters that never move. Only they are in the far shadow map. */
export const STILL_LAYER = 31;
/** A blended material that is fainter than this is glass, and lets the sun through. */
const LEAST_OPACITY = 0.9;

const depthMaterials = new WeakMap<Material, Material>();

/** Goes up whenever a still caster is added, which outdates the far shadow map. */
export const stillCasters = { version: 0 };

/**
 * Makes a mesh of one material cast the sun's shadows and receive them, whenever the player has shadows on.
 * @param depthMaterial draws it for the sun, if its own shader moves its vertices
 */
export function castShadow(mesh: Mesh, depthMaterial?: Material): void {
  const material = mesh.material as Material;
  // A roof may be one face that looks down.
  material.shadowSide = DoubleSide;
  mesh.customDepthMaterial = depthMaterial ?? depthMaterialOf(material);
  mesh.castShadow = !material.transparent || material.opacity >= LEAST_OPACITY;
  mesh.receiveShadow = true;
}

/** As `castShadow`, for a mesh that never moves. Its shadow also shows from far away. */
export function castStillShadow(mesh: Mesh): void {
  castShadow(mesh);
  mesh.layers.enable(STILL_LAYER);
  stillCasters.version++;
}

/** Draws a caster deeper than it is, by what its slope gains across the filter's width, so no face shades itself. */
export function createDepthMaterial(): MeshDepthMaterial {
  return new MeshDepthMaterial({ colorWrite: false, polygonOffset: true, polygonOffsetFactor: 2.5 });
}

/** One for each material, since three hands it that material's texture. */
function depthMaterialOf(source: Material): Material {
  const known = depthMaterials.get(source);
  if (known) return known;
  const material = createDepthMaterial();
  if (source.transparent) material.onBeforeCompile = leaveOutClearTexels;
  depthMaterials.set(source, material);
  source.addEventListener('dispose', () => material.dispose());
  return material;
}

function leaveOutClearTexels(shader: { fragmentShader: string }): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    '#include <alphatest_fragment>',
    'if (diffuseColor.a < 0.5) discard;',
  );
}
