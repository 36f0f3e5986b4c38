import {
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  SkinnedMesh,
  type BufferGeometry,
  type Camera,
  type Material,
  type Object3D,
} from 'three';
import { sourceOfLook, tintOfLook } from '../hero-look.ts';
import { RigidSkin } from '../rigid-skin.ts';
import { unflatteningOf } from '../sun-shadows/figure-shadows.ts';
import { batchMaterials, type Influences } from './batch-material.ts';
import { BoneTexture } from './bone-texture.ts';
import { Copies } from './copies.ts';
import { Outfits } from './outfits.ts';

type FigureMesh = Mesh<BufferGeometry, Material>;

/**
 * Draws many heroes and creatures in a few calls. Each stays in the scene and is posed there as ever. For the length
 * of one render, its meshes are hidden from the camera and drawn by a batch instead.
 */
export class Figures {
  readonly group = new Group();
  private readonly bones = new BoneTexture();
  private outfits: Outfits | undefined;
  private readonly copies = new Map<BufferGeometry, Map<Material, Copies>>();
  private readonly listed: { root: Object3D; opacity: number; flash: number }[] = [];
  private readonly hidden = new Map<Object3D, number>();
  private readonly entry = new Matrix4();
  private isStale = false;

  /** Batches all that is under `root`, and has a hero's look, in the next frame only. The caller does the culling. */
  add(root: Object3D, opacity: number, flash: number): void {
    if (this.isStale) this.listed.length = 0;
    this.isStale = false;
    this.listed.push({ root, opacity, flash });
  }

  /** Ends a frame's list. It can still be drawn again, as after a resize, until the next begins. */
  close(): void {
    if (this.isStale) this.listed.length = 0;
    this.isStale = true;
  }

  /** Call once the scene's matrices are up to date. */
  beforeRender(camera: Camera, castsShadows: boolean): void {
    for (const { root, opacity, flash } of this.listed) {
      if (castsShadows) this.noteUnflattening(root);
      root.traverseVisible((node) => {
        if (node instanceof Mesh && node.layers.test(camera.layers))
          this.take(node as FigureMesh, opacity, flash);
      });
    }
    this.bones.flush();
    this.outfits?.flush();
    for (const byMaterial of this.copies.values()) for (const copies of byMaterial.values()) copies.flush();
  }

  afterRender(): void {
    for (const [mesh, mask] of this.hidden) mesh.layers.mask = mask;
    this.hidden.clear();
  }

  private noteUnflattening(root: Object3D): void {
    const [entry, from] = [this.entry.elements, unflatteningOf(root).elements];
    [entry[0], entry[1], entry[2]] = [from[6], from[10], from[14]];
  }

  private take(mesh: FigureMesh, opacity: number, flash: number): void {
    const source = sourceOfLook(mesh.material);
    if (!source || !canBatch(mesh)) return;
    this.entry.elements[4] = mesh instanceof RigidSkin ? mesh.tint : tintOfLook(mesh.material);
    const entryAt = (firstBone: number) => this.entry.setPosition(firstBone, opacity, flash);
    if (mesh instanceof RigidSkin) {
      this.outfits ??= new Outfits(this.group, batchMaterials(source, 1, this.bones));
      this.outfits.add(mesh.geometry, entryAt(this.bones.addRigidSkin(mesh)));
    } else if (mesh instanceof SkinnedMesh) {
      this.copiesOf(mesh.geometry, source, 4).add(entryAt(this.bones.addSkeleton(mesh.skeleton)));
    } else {
      this.copiesOf(mesh.geometry, source, 0).add(entryAt(this.bones.addMatrix(mesh.matrixWorld)));
    }
    this.hidden.set(mesh, mesh.layers.mask);
    mesh.layers.disableAll();
  }

  private copiesOf(geometry: BufferGeometry, source: Material, influences: Influences): Copies {
    const known = this.copies.get(geometry)?.get(source);
    if (known) return known;
    const materials = batchMaterials(source, influences, this.bones);
    const copies = new Copies(this.group, geometry, materials);
    this.copies.set(geometry, (this.copies.get(geometry) ?? new Map<Material, Copies>()).set(source, copies));
    geometry.addEventListener('dispose', () => {
      this.copies.delete(geometry);
      copies.dispose();
      materials.seen.dispose();
      materials.depth.dispose();
    });
    return copies;
  }
}

/** Glass has to be sorted, a morph has weights of its own, and a mirrored mesh is drawn with its faces turned. */
function canBatch(mesh: FigureMesh): boolean {
  return (
    !(mesh instanceof InstancedMesh) &&
    !mesh.material.transparent &&
    !mesh.morphTargetInfluences &&
    mesh.matrixWorld.determinant() > 0
  );
}
