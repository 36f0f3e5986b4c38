import type { Material } from 'three';
import { DITHER } from '../dither.ts';
import { withHeroLook } from '../hero-look.ts';
import { createDepthMaterial } from '../sun-shadows/casters.ts';
import { BONE_TEXTURE_GLSL, type BoneTexture } from './bone-texture.ts';

/** How many bones move each vertex: of a plain mesh, of a `RigidSkin`, and of a model file's skin. */
export type Influences = 0 | 1 | 4;

const HEAD = /* glsl */ `
  ${BONE_TEXTURE_GLSL}
  #if BATCH_INFLUENCES > 0
    attribute vec4 skinIndex;
    attribute vec4 skinWeight;
  #endif
`;

// An instance's matrix places nothing here. Its translation is the first bone, the opacity and the flash.
// Its first column undoes the figure's flattening, for the sun, and its second begins with the packed tint.
const POSE = /* glsl */ `
  #ifdef USE_BATCHING
    mat4 batchMatrix = getBatchingMatrix(getIndirectIndex(gl_DrawID));
  #else
    mat4 batchMatrix = instanceMatrix;
  #endif
  vec3 batchEntry = batchMatrix[3].xyz;
  #undef USE_BATCHING
  #undef USE_INSTANCING
  #if BATCH_INFLUENCES == 0
    mat4 batchPose = sharedBone(batchEntry.x);
  #elif BATCH_INFLUENCES == 1
    mat4 batchPose = sharedBone(batchEntry.x) * sharedBone(batchEntry.x + 1.0 + skinIndex.x);
  #else
    mat4 batchPose =
      sharedBone(batchEntry.x + skinIndex.x) * skinWeight.x + sharedBone(batchEntry.x + skinIndex.y) * skinWeight.y +
      sharedBone(batchEntry.x + skinIndex.z) * skinWeight.z + sharedBone(batchEntry.x + skinIndex.w) * skinWeight.w;
  #endif
`;

// By the cofactors, which keep a normal square to a surface that the follow view has sheared.
const POSE_NORMAL = /* glsl */ `
  mat3 axes = mat3(batchPose);
  objectNormal = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * objectNormal;
  #ifdef USE_TANGENT
    objectTangent = axes * objectTangent;
  #endif
`;

// The ink hull is moved out of sight.
const DEPTH_VERTEX = /* glsl */ `
  transformed.z = dot(batchMatrix[0].xyz, vec3(transformed.yz, 1.0));
  #include <project_vertex>
  vOpacity = batchEntry.y;
  if (outline > 0.5) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
`;

/** What a batch is drawn with: for the eye, and for the sun. */
export interface BatchMaterials {
  seen: Material;
  depth: Material;
}

/** Copies of a hero's material that take each figure's pose and look from its entry in a batch. */
export function batchMaterials(source: Material, influences: Influences, bones: BoneTexture): BatchMaterials {
  const seen = withHeroLook(source.clone());
  const depth = createDepthMaterial();
  depth.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute float outline; varying float vOpacity;\n${shader.vertexShader.replace(
      '#include <project_vertex>',
      DEPTH_VERTEX,
    )}`;
    shader.fragmentShader = `varying float vOpacity;${DITHER}${shader.fragmentShader.replace(
      '#include <alphatest_fragment>',
      '$&\nif (isFadedOut(vOpacity)) discard;',
    )}`;
  };
  for (const material of [seen, depth]) addPose(material, influences, bones);
  return { seen, depth };
}

function addPose(material: Material, influences: Influences, bones: BoneTexture): void {
  const addLook = material.onBeforeCompile;
  material.defines = { ...material.defines, BATCH_INFLUENCES: influences };
  material.onBeforeCompile = (shader, renderer) => {
    addLook(shader, renderer);
    shader.uniforms.sharedBones = bones.uniform;
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', `${HEAD}$&${POSE}`)
      .replace('#include <skinnormal_vertex>', POSE_NORMAL)
      .replace('#include <skinning_vertex>', 'transformed = (batchPose * vec4(transformed, 1.0)).xyz;');
  };
}
