import { Mesh, SkinnedMesh, type Material, type Object3D } from 'three';

/** Draws meshes a second time, in another material. A twin borrows its geometry and matrices, and holds nothing to dispose of. */
export class Twins {
  private readonly twins = new WeakMap<Object3D, Mesh>();

  constructor(
    private readonly material: Material,
    private readonly renderOrder: number,
  ) {}

  of(mesh: Mesh): Mesh {
    const twin = this.twins.get(mesh) ?? this.make(mesh);
    this.twins.set(mesh, twin);
    twin.geometry = mesh.geometry;
    return twin;
  }

  private make(mesh: Mesh): Mesh {
    const twin = mesh instanceof SkinnedMesh ? new SkinnedMesh().copy(mesh, false) : new Mesh();
    return Object.assign(twin, {
      material: this.material,
      renderOrder: this.renderOrder,
      castShadow: false,
      frustumCulled: false,
      morphTargetInfluences: mesh.morphTargetInfluences,
      matrixWorld: mesh.matrixWorld,
      matrixWorldAutoUpdate: false,
    });
  }
}
