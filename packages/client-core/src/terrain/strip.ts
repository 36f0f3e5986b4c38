import { Box3, Mesh, type BufferGeometry, type Frustum, type Material, type Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** The map is cut into chunks of this many units. Narrow ones cull closely, and deep ones make for few strips. */
export const CHUNK = { width: 12, depth: 29 };
/** How far the wind moves a leaf. */
const SWAY = 0.2;

/** A row of chunks, west to east. Those in view always lie side by side, so one draw call covers just them. */
export class Strip extends Mesh<BufferGeometry, Material> {
  readonly #chunks: { box: Box3; start: number; end: number }[];

  constructor(chunks: BufferGeometry[], material: Material) {
    super(mergeGeometries(chunks), material);
    this.frustumCulled = false;
    let end = 0;
    this.#chunks = chunks.map((chunk) => {
      const start = end;
      end += (chunk.index ?? chunk.getAttribute('position')).count;
      chunk.computeBoundingBox();
      return { box: new Box3().copy(chunk.boundingBox!).expandByScalar(SWAY), start, end };
    });
  }

  /** Draws only the chunks that reach into the frustum and to within `range` of the eye. */
  cull(frustum: Frustum, eye: Vector3, range = Infinity): void {
    let first = Infinity;
    let last = 0;
    for (const { box, start, end } of this.#chunks) {
      if (box.distanceToPoint(eye) > range || !frustum.intersectsBox(box)) continue;
      first = Math.min(first, start);
      last = end;
    }
    this.visible = last > 0;
    if (this.visible) this.geometry.setDrawRange(first, last - first);
  }
}
