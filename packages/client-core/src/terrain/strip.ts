import { Box3, Mesh, BufferGeometry, type Frustum, type Material, type Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { castStillShadow } from '../stage/index.ts';

/** The map is cut into chunks of this many units. Narrow ones cull closely, and deep ones make for few strips. */
export const CHUNK = { width: 12, depth: 29 };
/** How far the wind moves a leaf. */
const SWAY = 0.2;

type Chunk = { box: Box3; start: number; end: number };

/** A row of chunks, west to east. Those in view always lie side by side, so one draw call covers just them. */
export class Strip extends Mesh<BufferGeometry, Material> {
  readonly #chunks: Chunk[];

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
    this.visible = drawOnly(
      this.geometry,
      this.#chunks,
      (box) => box.distanceToPoint(eye) <= range && frustum.intersectsBox(box),
    );
  }

  /** A mesh that only the sun sees. It casts this strip's shadow, also from chunks that are out of view. */
  createCaster(): Mesh {
    const geometry = new BufferGeometry()
      .setIndex(this.geometry.index)
      .setAttribute('position', this.geometry.getAttribute('position'));
    const caster = new Mesh(geometry, this.material);
    caster.layers.disableAll();
    castStillShadow(caster);
    // three asks this just before it draws the mesh into each shadow map.
    caster.intersectsFrustum = (frustum: Frustum) =>
      drawOnly(geometry, this.#chunks, (box) => frustum.intersectsBox(box));
    return caster;
  }
}

/** Limits drawing to the chunks from the first that is wanted to the last. False if none is. */
function drawOnly(
  geometry: BufferGeometry,
  chunks: readonly Chunk[],
  isWanted: (box: Box3) => boolean,
): boolean {
  let first = Infinity;
  let last = 0;
  for (const { box, start, end } of chunks) {
    if (!isWanted(box)) continue;
    first = Math.min(first, start);
    last = end;
  }
  if (last > 0) geometry.setDrawRange(first, last - first);
  return last > 0;
}
