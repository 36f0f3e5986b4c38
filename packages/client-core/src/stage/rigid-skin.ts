import {
  DataTexture,
  DetachedBindMode,
  FloatType,
  Matrix4,
  RGBAFormat,
  Skeleton,
  SkinnedMesh,
  type BufferGeometry,
  type Material,
  type Vector3,
  type Vector4,
} from 'three';
import { castFigureShadow } from './sun-shadows/figure-shadows.ts';

const bone = new Matrix4();

/**
 * A skinned mesh whose vertices each follow one bone. Its bones are matrices in one array, and not objects in the
 * scene, which three would visit three times a frame: in a crowd, that is a quarter of the script time.
 */
export class RigidSkin extends SkinnedMesh<BufferGeometry, Material> {
  /** One for each bone, and then the look. */
  readonly matrices: Float32Array;

  constructor(
    material: Material,
    readonly boneCount: number,
  ) {
    super(undefined, material);
    // three reads a square texture, with four texels to a matrix and whole matrices to a row.
    const side = 4 * Math.ceil(Math.sqrt((boneCount + 1) / 4));
    this.matrices = new Float32Array(4 * side * side);
    this.bindMode = DetachedBindMode;
    this.skeleton = new Skeleton();
    this.skeleton.boneTexture = new DataTexture(this.matrices, side, side, RGBAFormat, FloatType);
    this.setLook(1, 0);
    castFigureShadow(this);
  }

  /** @param fromRest takes a vertex from where it is modelled to where it is posed, in the mesh's own space */
  setBone(index: number, fromRest: Matrix4): void {
    fromRest.toArray(this.matrices, 16 * index);
  }

  getBone(index: number, out: Matrix4): Matrix4 {
    return out.fromArray(this.matrices, 16 * index);
  }

  /** Meshes share a material, so what differs between them cannot be a uniform. It rides in a spare bone. */
  setLook(opacity: number, flash: number, tint = 0): void {
    this.matrices[16 * this.boneCount] = opacity;
    this.matrices[16 * this.boneCount + 1] = flash;
    this.matrices[16 * this.boneCount + 2] = tint;
  }

  get tint(): number {
    return this.matrices[16 * this.boneCount + 2]!;
  }

  /** For bounds and rays, which three works out on the CPU. */
  override applyBoneTransform<Point extends Vector3 | Vector4>(vertex: number, point: Point): Point {
    point.applyMatrix4(this.getBone(this.geometry.getAttribute('skinIndex').getX(vertex), bone));
    return point;
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
    this.skeleton.dispose();
    this.removeFromParent();
  }
}
