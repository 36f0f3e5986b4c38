import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type BufferGeometry,
  type Material,
  type Matrix4,
  type Object3D,
  type Vector4Like,
} from 'three';

const PLAIN: Vector4Like = { x: 0, y: 0, z: 0, w: 0 };

/** Copies of one shape, listed anew each frame. They cost one draw call, and none when there are none. */
export class Batch {
  /** Already added to the parent. Set its `renderOrder`, or pass it to `castShadow`. */
  readonly mesh: InstancedMesh;
  private readonly looks: InstancedBufferAttribute;
  private added = 0;

  /** Takes the geometry over. The material stays the caller's. */
  constructor(
    parent: Object3D,
    geometry: BufferGeometry,
    material: Material,
    private readonly capacity: number,
  ) {
    this.looks = new InstancedBufferAttribute(new Float32Array(capacity * 4), 4).setUsage(DynamicDrawUsage);
    this.mesh = new InstancedMesh(geometry.setAttribute('look', this.looks), material, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.mesh.visible = false;
    parent.add(this.mesh);
  }

  /**
   * Lists one copy for the next `flush`. The four numbers go to the material: see `glowOf`. Copies beyond the capacity
   * are left out.
   */
  add(matrix: Matrix4, { x, y, z, w }: Vector4Like = PLAIN): void {
    if (this.added === this.capacity) return;
    this.looks.setXYZW(this.added, x, y, z, w);
    this.mesh.setMatrixAt(this.added++, matrix);
  }

  /** Shows what was added since the last flush. */
  flush(): void {
    this.mesh.count = this.added;
    this.mesh.visible = this.added > 0;
    for (const attribute of [this.mesh.instanceMatrix, this.looks]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.added * attribute.itemSize);
      attribute.needsUpdate = true;
    }
    this.added = 0;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
