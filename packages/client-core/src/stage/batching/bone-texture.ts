import { DataTexture, FloatType, RGBAFormat, type Matrix4, type Skeleton } from 'three';
import type { RigidSkin } from '../rigid-skin.ts';

/** A matrix takes four texels. */
const MATRICES_PER_ROW = 128;
const FLOATS_PER_ROW = 16 * MATRICES_PER_ROW;

export const BONE_TEXTURE_GLSL = /* glsl */ `
  uniform highp sampler2D sharedBones;
  mat4 sharedBone(float index) {
    ivec2 at = ivec2(int(index) % ${MATRICES_PER_ROW} * 4, int(index) / ${MATRICES_PER_ROW});
    return mat4(
      texelFetch(sharedBones, at, 0), texelFetch(sharedBones, at + ivec2(1, 0), 0),
      texelFetch(sharedBones, at + ivec2(2, 0), 0), texelFetch(sharedBones, at + ivec2(3, 0), 0));
  }
`;

/** The bones of every batched figure, listed anew each frame. One upload stands for one a figure. */
export class BoneTexture {
  private floats = new Float32Array(FLOATS_PER_ROW);
  readonly uniform = { value: textureOn(this.floats) };
  private count = 0;
  /** The meshes of one model share a skeleton. */
  private readonly listed = new Map<Skeleton, number>();

  /** Each of these gives the index of the first matrix that it added. */
  addSkeleton(skeleton: Skeleton): number {
    let first = this.listed.get(skeleton);
    if (first !== undefined) return first;
    this.listed.set(skeleton, (first = this.reserve(skeleton.bones.length)));
    skeleton.update();
    this.floats.set(skeleton.boneMatrices!.subarray(0, 16 * skeleton.bones.length), 16 * first);
    return first;
  }

  /** Its place in the world, and then its bones. */
  addRigidSkin({ matrixWorld, matrices, boneCount }: RigidSkin): number {
    const first = this.addMatrix(matrixWorld);
    const firstBone = this.reserve(boneCount);
    this.floats.set(matrices.subarray(0, 16 * boneCount), 16 * firstBone);
    return first;
  }

  addMatrix(matrix: Matrix4): number {
    const index = this.reserve(1);
    matrix.toArray(this.floats, 16 * index);
    return index;
  }

  /** Hands this frame's bones to the renderer, and starts the next frame's list. */
  flush(): void {
    if (this.count > 0) this.uniform.value.needsUpdate = true;
    this.count = 0;
    this.listed.clear();
  }

  private reserve(matrices: number): number {
    this.count += matrices;
    while (16 * this.count > this.floats.length) {
      const earlier = this.floats;
      this.floats = new Float32Array(2 * earlier.length);
      this.floats.set(earlier);
      this.uniform.value.dispose();
      this.uniform.value = textureOn(this.floats);
    }
    return this.count - matrices;
  }
}

function textureOn(floats: Float32Array): DataTexture {
  return new DataTexture(floats, 4 * MATRICES_PER_ROW, floats.length / FLOATS_PER_ROW, RGBAFormat, FloatType);
}
