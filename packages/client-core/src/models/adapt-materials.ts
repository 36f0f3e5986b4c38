interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: object;
  specularFactor?: number[];
  glossinessFactor?: number;
  specularGlossinessTexture?: object;
}

/** The part of a glTF's JSON that says what is drawn with which material. */
export interface Materials {
  materials?: {
    doubleSided?: boolean;
    pbrMetallicRoughness?: object;
    extensions?: { KHR_materials_pbrSpecularGlossiness?: SpecularGlossiness };
  }[];
  meshes?: { primitives: { material?: number }[] }[];
}

/** As Blender shows a mesh that has no material. glTF's default is a white metal that is seen from the front only. */
const NO_MATERIAL = {
  doubleSided: true,
  pbrMetallicRoughness: { baseColorFactor: [0.8, 0.8, 0.8, 1], metallicFactor: 0, roughnessFactor: 0.5 },
};

/** Rewrites the materials that three's loader would not draw as their author saw them. */
export function adaptMaterials(json: Materials): void {
  const materials = (json.materials ??= []);
  for (const material of materials) {
    const older = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    if (older) material.pbrMetallicRoughness = toMetallicRoughness(older);
  }
  const plain = materials.push(NO_MATERIAL) - 1;
  for (const primitive of json.meshes?.flatMap(({ primitives }) => primitives) ?? [])
    primitive.material ??= plain;
}

function toMetallicRoughness({
  diffuseFactor = [1, 1, 1, 1],
  diffuseTexture,
  specularFactor = [1, 1, 1],
  glossinessFactor = 1,
  specularGlossinessTexture,
}: SpecularGlossiness): object {
  // A metal has no diffuse colour: all of its colour is in what it reflects.
  const isMetal =
    !specularGlossinessTexture &&
    Math.max(...diffuseFactor.slice(0, 3)) < 0.02 &&
    Math.max(...specularFactor) > 0.3;
  return {
    baseColorFactor: isMetal ? [...specularFactor, diffuseFactor[3]] : diffuseFactor,
    baseColorTexture: diffuseTexture,
    metallicFactor: Number(isMetal),
    // The texture's glossiness cannot be used, so it counts as half.
    roughnessFactor: 1 - glossinessFactor * (specularGlossinessTexture ? 0.5 : 1),
  };
}
