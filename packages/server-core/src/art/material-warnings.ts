import type { GLTF } from '@gltf-transform/core';
import { isOnlySolid } from '@tidewake/schema/internal';

/** three.js has no more. */
const UV_SETS = 4;
const MOST_NAMED = 5;
const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';

interface Loss {
  affects(material: GLTF.IMaterial, primitive: GLTF.IMeshPrimitive): boolean;
  says(names: string): string;
}

const LOSSES: Loss[] = [
  {
    // This is what Blender exports for a colour that it cannot express.
    affects: ({ pbrMetallicRoughness: base, emissiveFactor, extensions }, { attributes }) =>
      !base?.baseColorTexture &&
      (base?.baseColorFactor ?? []).slice(0, 3).every((part) => part === 1) &&
      attributes.COLOR_0 === undefined &&
      !emissiveFactor?.some(Boolean) &&
      !extensions?.KHR_materials_transmission &&
      !extensions?.[SPECULAR_GLOSSINESS],
    says: (names) =>
      `has no colour for ${names}, and draws plain white there. glTF keeps only a Principled BSDF's values and images: bake a procedural colour to an image`,
  },
  {
    affects: ({ extensions }) => Boolean(extensions?.[SPECULAR_GLOSSINESS]),
    says: (names) =>
      `uses ${SPECULAR_GLOSSINESS} for ${names}. The colours are drawn, but the shine is not exact: import the file into Blender and export it again`,
  },
  {
    affects: (material, { attributes }) =>
      uvSetsOf(material).some((set) => set >= UV_SETS || attributes[`TEXCOORD_${set}`] === undefined),
    says: (names) =>
      `cannot place a texture of ${names}, and draws one flat colour there. Unwrap the mesh, and use one of its first ${UV_SETS} UV maps`,
  },
];

/** What will not look as its author saw it, worded to follow the file's name. */
export function materialWarnings(json: GLTF.IGLTF): string[] {
  const seenUnder = (index: number): GLTF.IMeshPrimitive[] => {
    const { name = '', mesh, children = [] } = json.nodes![index]!;
    if (isOnlySolid(name)) return [];
    return [...(mesh === undefined ? [] : json.meshes![mesh]!.primitives), ...children.flatMap(seenUnder)];
  };
  const seen = [...new Set(json.scenes?.[json.scene ?? 0]?.nodes?.flatMap(seenUnder))];

  return LOSSES.flatMap((loss) => {
    const affected = seen.flatMap((primitive) => {
      const material = json.materials?.[primitive.material ?? -1];
      if (!material || !loss.affects(material, primitive)) return [];
      return material.name ? `"${material.name}"` : `number ${primitive.material! + 1}`;
    });
    const names = [...new Set(affected)];
    if (names.length === 0) return [];
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
    return loss.says(
      `the material${names.length > 1 ? 's' : ''} ${names.slice(0, MOST_NAMED).join(', ')}${more}`,
    );
  });
}

/** Of each texture in a material, or in one of its extensions. */
function uvSetsOf(part: object): number[] {
  return Object.entries(part).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value !== 'object' || value === null || key === 'extras') return [];
    if (!key.endsWith('Texture')) return uvSetsOf(value);
    const { texCoord, extensions } = value as GLTF.ITextureInfo;
    const transform = extensions?.KHR_texture_transform as { texCoord?: number } | undefined;
    return transform?.texCoord ?? texCoord ?? 0;
  });
}
