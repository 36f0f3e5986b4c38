import { TOWARD_SUN } from '@tidewake/client-core/stage';
import { CHUNK, Strip, type LowPolyModel, type Terrain } from '@tidewake/client-core/terrain';
import type { Vec3 } from '@tidewake/schema';
import { smoothstep } from '@tidewake/sim';
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  MathUtils,
  Matrix4,
  Uint8BufferAttribute,
  Vector3,
  type Material,
} from 'three';

export interface SceneryStance extends Vec3 {
  yaw: number;
  scale: number;
}

type Chunk = { position: number[]; paint: number[]; sunlit: number[] };

/** The factors on a facet's colour. */
export const IN_SHADE = new Color(0.44, 0.45, 0.58);
export const IN_SUN = new Color(1.14, 1.08, 0.95);

/** How far from `IN_SHADE` to `IN_SUN` a facet is, by the cosine of its angle to the sun. */
export const sunlitShare = (cosine: number): number => smoothstep(-0.45, 1.05, cosine);

/** Merges copies of models into a few meshes, with the sunlight baked into their colours. */
export class SceneryMerger {
  readonly #rows = new Map<number, Map<number, Chunk>>();

  constructor(private readonly shadeMap?: Terrain['shadeMap']) {}

  add(model: LowPolyModel, { x, y, z, yaw, scale }: SceneryStance): void {
    const chunk = this.#chunkAt(x, z);
    const placed = new Matrix4().makeRotationY(yaw);
    const towardSun = TOWARD_SUN.clone().applyMatrix4(placed.clone().transpose());
    placed.scale(new Vector3(scale, scale, scale)).setPosition(x, y, z);
    const world = [new Vector3(), new Vector3(), new Vector3()] as const;
    const lit = new Color();

    for (const { corners, normal, colour } of model.facets) {
      const sunlight = normal.dot(towardSun);
      const share = sunlitShare(sunlight);
      lit.lerpColors(IN_SHADE, IN_SUN, share).multiply(colour);
      corners.forEach((corner, index) => {
        const point = world[index]!.copy(corner).applyMatrix4(placed);
        chunk.position.push(point.x, point.y, point.z);
        chunk.sunlit.push(share);
        chunk.paint.push(toByte(lit.r), toByte(lit.g), toByte(lit.b), toByte(model.swayAt(corner)));
      });
      if (sunlight > 0) this.shadeMap?.cast(world);
    }
  }

  toStrips(material: Material): Strip[] {
    const rows = [...this.#rows.values()];
    this.#rows.clear();
    return rows.map((row) => {
      const chunks = [...row]
        .toSorted(([west], [east]) => west - east)
        .map(([, { position, paint, sunlit }]) =>
          new BufferGeometry()
            .setAttribute('position', new Float32BufferAttribute(position, 3))
            .setAttribute('sunlit', new Float32BufferAttribute(sunlit, 1))
            .setAttribute('paint', new Uint8BufferAttribute(paint, 4, true)),
        );
      return new Strip(chunks, material);
    });
  }

  #chunkAt(x: number, z: number): Chunk {
    const [row, column] = [Math.round(z / CHUNK.depth), Math.round(x / CHUNK.width)];
    const chunks = this.#rows.get(row) ?? new Map<number, Chunk>();
    const chunk = chunks.get(column) ?? { position: [], paint: [], sunlit: [] };
    this.#rows.set(row, chunks.set(column, chunk));
    return chunk;
  }
}

/** The square root keeps dark colours apart in eight bits. The shader squares it again. */
function toByte(value: number): number {
  return Math.round(255 * Math.sqrt(MathUtils.clamp(value, 0, 1)));
}
