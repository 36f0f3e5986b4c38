import type { Vec3 } from '@tidewake/schema';
import { smoothstep } from '@tidewake/sim';
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  Uint8BufferAttribute,
  Vector3,
  type Material,
} from 'three';
import { TOWARD_SUN } from '../../stage/index.ts';
import type { ShadeMap } from '../ground/shade-map.ts';
import type { Model } from './model.ts';

export interface Stance extends Vec3 {
  yaw: number;
  scale: number;
}

const CHUNK_SIZE = 34;
const IN_SHADE = new Color(0.44, 0.45, 0.58);
const IN_SUN = new Color(1.14, 1.08, 0.95);

/** Merges copies of models into one mesh for each square of the map, with the sunlight baked into its colours. */
export class Batch {
  readonly #chunks = new Map<string, { position: number[]; paint: number[] }>();

  constructor(private readonly shadeMap?: ShadeMap) {}

  add(model: Model, { x, y, z, yaw, scale }: Stance): void {
    const key = `${Math.round(x / CHUNK_SIZE)} ${Math.round(z / CHUNK_SIZE)}`;
    const chunk = this.#chunks.get(key) ?? { position: [], paint: [] };
    this.#chunks.set(key, chunk);
    const placed = new Matrix4().makeRotationY(yaw);
    const towardSun = TOWARD_SUN.clone().applyMatrix4(placed.clone().transpose());
    placed.scale(new Vector3(scale, scale, scale)).setPosition(x, y, z);
    const world = [new Vector3(), new Vector3(), new Vector3()] as const;
    const lit = new Color();

    for (const { corners, normal, colour } of model.facets) {
      const sunlight = normal.dot(towardSun);
      lit.lerpColors(IN_SHADE, IN_SUN, smoothstep(-0.45, 1.05, sunlight)).multiply(colour);
      corners.forEach((corner, index) => {
        const point = world[index]!.copy(corner).applyMatrix4(placed);
        chunk.position.push(point.x, point.y, point.z);
        chunk.paint.push(toByte(lit.r), toByte(lit.g), toByte(lit.b), toByte(model.swayAt(corner)));
      });
      if (sunlight > 0) this.shadeMap?.cast(world);
    }
  }

  toMeshes(material: Material): Mesh[] {
    return [...this.#chunks.values()].map(({ position, paint }) => {
      const geometry = new BufferGeometry()
        .setAttribute('position', new Float32BufferAttribute(position, 3))
        .setAttribute('paint', new Uint8BufferAttribute(paint, 4, true));
      return new Mesh(geometry, material);
    });
  }
}

/** The square root keeps dark colours apart in eight bits. The shader squares it again. */
function toByte(value: number): number {
  return Math.round(255 * Math.sqrt(Math.min(1, Math.max(0, value))));
}
