import { DynamicDrawUsage, InstancedMesh, type BufferGeometry, type Matrix4, type Object3D } from 'three';
import { castShadow } from '../sun-shadows/casters.ts';
import type { BatchMaterials } from './batch-material.ts';

const FIRST_CAPACITY = 16;

/** Every copy of one mesh of a model file, in one instanced draw call. */
export class Copies {
  private mesh: InstancedMesh;
  private added = 0;

  constructor(
    private readonly parent: Object3D,
    private readonly geometry: BufferGeometry,
    private readonly materials: BatchMaterials,
  ) {
    this.mesh = this.createMesh(FIRST_CAPACITY);
  }

  add(entry: Matrix4): void {
    const { array, count } = this.mesh.instanceMatrix;
    if (this.added === count) {
      this.dispose();
      this.mesh = this.createMesh(2 * count);
      this.mesh.instanceMatrix.set(array);
    }
    this.mesh.setMatrixAt(this.added++, entry);
  }

  flush(): void {
    const { mesh } = this;
    mesh.count = this.added;
    mesh.visible = this.added > 0;
    mesh.instanceMatrix.needsUpdate = mesh.visible;
    this.added = 0;
  }

  dispose(): void {
    this.mesh.removeFromParent().dispose();
  }

  private createMesh(capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(this.geometry, this.materials.seen, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.frustumCulled = false;
    castShadow(mesh, this.materials.depth);
    this.parent.add(mesh);
    return mesh;
  }
}
