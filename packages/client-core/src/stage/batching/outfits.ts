import { BatchedMesh, Matrix4, type BufferGeometry, type Object3D } from 'three';
import { castShadow } from '../sun-shadows/casters.ts';
import type { BatchMaterials } from './batch-material.ts';

/** About 20 dressed heroes, and the most that 16-bit indices reach. */
const PAGE = { instances: 128, vertices: 0xffff, indices: 6 * 0xffff };

interface Page {
  mesh: BatchedMesh;
  slots: Set<Slot>;
}

interface Slot {
  page: Page;
  instance: number;
  entry: Matrix4;
  vertices: number;
  indices: number;
  isListed: boolean;
}

/**
 * Meshes that each have a geometry of their own, as every hero's outfit does, in a draw call for each page of them.
 * Pages keep small the upload that follows a change, and never have to grow.
 */
export class Outfits {
  private readonly pages = new Set<Page>();
  private readonly slots = new Map<BufferGeometry, Slot>();

  constructor(
    private readonly parent: Object3D,
    private readonly materials: BatchMaterials,
  ) {}

  /** The geometry is copied in when it is first drawn, and stays until it is disposed of. */
  add(geometry: BufferGeometry, entry: Matrix4): void {
    const slot = this.slots.get(geometry) ?? this.copyIn(geometry);
    // An entry seldom changes, and writing one has the page's entries uploaded again.
    if (!entry.equals(slot.entry)) slot.page.mesh.setMatrixAt(slot.instance, slot.entry.copy(entry));
    slot.isListed = true;
  }

  flush(): void {
    for (const { mesh, slots } of this.pages) {
      mesh.visible = false;
      for (const slot of slots) {
        mesh.setVisibleAt(slot.instance, slot.isListed);
        mesh.visible ||= slot.isListed;
        slot.isListed = false;
      }
    }
  }

  private copyIn(geometry: BufferGeometry): Slot {
    const [vertices, indices] = [geometry.getAttribute('position').count, geometry.index!.count];
    const page =
      [...this.pages].find((each) => hasRoom(each, vertices, indices)) ?? this.addPage(vertices, indices);
    const { mesh } = page;
    if (mesh.unusedVertexCount < vertices || mesh.unusedIndexCount < indices) mesh.optimize();
    const id = mesh.addGeometry(geometry);
    const slot = {
      page,
      instance: mesh.addInstance(id),
      entry: new Matrix4(),
      vertices,
      indices,
      isListed: false,
    };
    page.slots.add(slot);
    this.slots.set(geometry, slot);

    geometry.addEventListener('dispose', () => {
      if (!page.slots.delete(slot)) return;
      this.slots.delete(geometry);
      mesh.deleteGeometry(id);
      if (page.slots.size === 0 && this.pages.delete(page)) mesh.removeFromParent().dispose();
    });
    return slot;
  }

  /** A geometry that is larger than a page gets one to itself. */
  private addPage(vertices: number, indices: number): Page {
    const sizes = [Math.max(PAGE.vertices, vertices), Math.max(PAGE.indices, indices)] as const;
    const mesh = new BatchedMesh(PAGE.instances, ...sizes, this.materials.seen);
    // Whoever lists a figure has culled it.
    mesh.frustumCulled = mesh.perObjectFrustumCulled = mesh.sortObjects = false;
    castShadow(mesh, this.materials.depth);
    this.parent.add(mesh);
    const page = { mesh, slots: new Set<Slot>() };
    this.pages.add(page);
    return page;
  }
}

/** Counting the gaps that others have left. */
function hasRoom({ slots }: Page, vertices: number, indices: number): boolean {
  const needed = { instances: slots.size + 1, vertices, indices };
  for (const slot of slots) {
    needed.vertices += slot.vertices;
    needed.indices += slot.indices;
  }
  return (
    needed.instances <= PAGE.instances && needed.vertices <= PAGE.vertices && needed.indices <= PAGE.indices
  );
}
