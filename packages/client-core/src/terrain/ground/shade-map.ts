import { DataTexture, LinearFilter, RedFormat, type Vector3 } from 'three';
import { TOWARD_SUN } from '../../stage/index.ts';

const SIDE = 2048;

/** The shadows of the scenery, which never moves: drawn once, and looked up by the ground's shader. */
export class ShadeMap {
  readonly #texels = new Uint8Array(SIDE * SIDE);
  readonly texture = new DataTexture(this.#texels, SIDE, SIDE, RedFormat);

  constructor(
    private readonly size: number,
    private readonly heightAt: (x: number, z: number) => number,
  ) {
    this.texture.minFilter = this.texture.magFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** Shades the ground behind a triangle that faces the sun. */
  cast(corners: readonly [Vector3, Vector3, Vector3]): void {
    const [a, b, c] = [this.#landing(corners[0]), this.#landing(corners[1]), this.#landing(corners[2])];
    const left = Math.max(0, Math.ceil(Math.min(a.u, b.u, c.u)));
    const right = Math.min(SIDE - 1, Math.max(a.u, b.u, c.u));
    const bottom = Math.min(SIDE - 1, Math.max(a.v, b.v, c.v));
    for (let v = Math.max(0, Math.ceil(Math.min(a.v, b.v, c.v))); v <= bottom; v++) {
      for (let u = left; u <= right; u++) {
        if (isInsideOf(a, b, u, v) && isInsideOf(b, c, u, v) && isInsideOf(c, a, u, v)) {
          this.#texels[v * SIDE + u] = 255;
        }
      }
    }
  }

  #landing({ x, y, z }: Vector3): Texel {
    const along = Math.max(0, y - this.heightAt(x, z)) / TOWARD_SUN.y;
    return {
      u: ((x - TOWARD_SUN.x * along) / this.size + 0.5) * SIDE - 0.5,
      v: ((z - TOWARD_SUN.z * along) / this.size + 0.5) * SIDE - 0.5,
    };
  }
}

type Texel = { u: number; v: number };

function isInsideOf(from: Texel, to: Texel, u: number, v: number): boolean {
  return (to.u - from.u) * (v - from.v) <= (to.v - from.v) * (u - from.u);
}
