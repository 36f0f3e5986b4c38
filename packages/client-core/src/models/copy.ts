import { SkinnedMesh, type BufferGeometry, type Material, type Object3D, type Skeleton } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { PLAIN_LOOK, withHeroLook } from '../stage/hero-look.ts';
import { castFigureShadow } from '../stage/sun-shadows/figure-shadows.ts';
import { withOutline } from './outline.ts';
import { meshesOf, type ModelMesh } from './meshes.ts';

/** Makes one thing from each of a file's materials or geometries, and frees it along with that. */
function onceEach<Source extends Material | BufferGeometry>(make: (source: Source) => Source) {
  const made = new WeakMap<Source, Source>();
  return (source: Source): Source => {
    if (!made.has(source)) {
      made.set(source, make(source));
      source.addEventListener('dispose', () => made.get(source)!.dispose());
    }
    return made.get(source)!;
  };
}

const plainOf = onceEach((source: Material) => withHeroLook(source.clone(), PLAIN_LOOK, source));
const outlinedOf = onceEach(withOutline);

/**
 * One hero's copy of a model, with bones of its own. Geometry, textures and materials are shared, except
 * that a copy draws with its own materials while it fades, flashes or is tinted.
 */
export class ModelCopy {
  readonly root: Object3D;
  private readonly look = PLAIN_LOOK.clone();
  private readonly sources = new Map<ModelMesh, Material>();
  private readonly ownMaterials = new Map<Material, Material>();
  private readonly skeletons = new Map<Skeleton, Skeleton>();

  constructor(original: Object3D) {
    this.root = clone(original);
    const originals = meshesOf(original);
    meshesOf(this.root).forEach((mesh, index) => {
      // Before the material is copied, so that the copies cast alike.
      castFigureShadow(mesh);
      this.sources.set(mesh, mesh.material);
      mesh.material = plainOf(mesh.material);
      mesh.geometry = outlinedOf(mesh.geometry);
      if (!(mesh instanceof SkinnedMesh)) return;
      // SkeletonUtils gives each mesh a skeleton, and each skeleton is a texture to upload every frame.
      const { skeleton } = originals[index] as SkinnedMesh;
      mesh.skeleton = this.skeletons.get(skeleton) ?? mesh.skeleton;
      this.skeletons.set(skeleton, mesh.skeleton);
    });
  }

  setLook(opacity: number, flash: number, tint = 0): void {
    const wasPlain = this.look.equals(PLAIN_LOOK);
    const isPlain = this.look.set(opacity, flash, tint).equals(PLAIN_LOOK);
    if (isPlain === wasPlain) return;
    for (const [mesh, source] of this.sources) {
      if (!this.ownMaterials.has(source))
        this.ownMaterials.set(source, withHeroLook(source.clone(), this.look, source));
      mesh.material = isPlain ? plainOf(source) : this.ownMaterials.get(source)!;
    }
  }

  dispose(): void {
    for (const material of this.ownMaterials.values()) material.dispose();
    for (const skeleton of this.skeletons.values()) skeleton.dispose();
    this.root.removeFromParent();
  }
}
